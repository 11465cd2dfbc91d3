"""A question, ready to be shown and said."""

from random import Random

from msgspec import Struct

from hopbox.floor.scene import Blank, Captioned, Text, text
from hopbox.gamekit import Icon

MOST_WRONG = 3


class Answer(Struct, frozen=True):
    words: str
    language: str = ""  # if a voice of that language must say it
    picture: Icon | None = None
    colour: str = ""  # of an answer that is one


class Question(Struct, frozen=True):
    shown: str
    said: Text | Captioned
    right: Answer
    wrong: tuple[Answer, ...]
    picture: Icon | None = None
    whole: str = ""  # the word that the right answer completes
    fresh: tuple[Blank, ...] = ()  # what `said` holds that is in no catalogue


def read_out(words: Blank) -> Text:
    return text("tell.quiz-as-written", words=words)


def near(number: int, chance: Random, step: int = 1) -> list[int]:
    """Wrong numbers. The right one may be anywhere in the run, so its place gives nothing away."""
    below = chance.randint(0, min(MOST_WRONG, max(0, number) // step))
    run = [number + (place - below) * step for place in range(MOST_WRONG + 1) if place != below]
    return chance.sample(run, len(run))
