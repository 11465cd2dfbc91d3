"""The box's own questions, by age: pictures, colours, first sounds, counting, sums and facts.

`things.csv` has the answers that have a picture or a colour. Each language's file has the same
questions in the same order: the youngest age, the question, its answer, and any wrong answers. A
thing with no wrong answers gets others of its kind.
"""

import csv
import operator
from functools import cache
from pathlib import Path
from random import Random

from hopbox.floor.scene import text
from hopbox.gamekit import Icon, Words

from .question import MOST_WRONG, Answer, Question, near, read_out

FOLDER = Path(__file__).parent
SIGNS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.floordiv}
NOISES = ("quack", "moo", "woof", "boing", "beep")
CLEAR_SOUNDS = "bdflmprst"  # first letters that sound one way only, unless an h follows
COUNTING = Icon("ear-hearing", 0xF07C5)

# What comes between the facts, in turn, for each age.
BETWEEN = {
    4: ("count", "after", "count", "sound"),
    5: ("count", "sound", "sum", "after", "sound", "sum"),
    6: ("sum", "sound", "sum", "after"),
}


def source(turn: int, age: int, chance: Random, *, harder: bool) -> str:
    """A question that is made afresh."""
    kinds = BETWEEN.get(age, ("sum",))
    level = age + harder
    match kind := kinds[turn % len(kinds)]:
        case "count":
            return f"{kind}:{chance.choice(NOISES)} {chance.randint(2, level)}"
        case "after":
            return f"{kind}:{chance.randint(2, 4 * level - 11)}"
        case "sound":
            return f"{kind}:{chance.randrange(1000)}"
    return f"sum:{_a_sum(level, chance)}"


def facts_for(age: int) -> list[str]:
    """Their sources. What suits those a year younger is still fun."""
    ages = (int(row[0]) for row in _rows("en"))
    return [f"fact:{at}" for at, youngest in enumerate(ages) if age - 1 <= youngest <= age]


def make(kind: str, detail: str, words: Words, chance: Random) -> Question:
    """A sum stands in for a question that is gone, as with its list in the middle of a game."""
    match kind:
        case "fact" if int(detail) < len(rows := _rows(words.language)):
            return _fact(rows[int(detail)], words.language, chance)
        case "sum":
            first, sign, second = detail.split()
            step = int(second) if sign == "×" else 1
            answers = _numbers(SIGNS[sign](int(first), int(second)), chance, step)
            written = f"{detail} = ?"
            return Question(written, read_out(written), *answers, fresh=(written,))
        case "after":
            shown = words("tell.quiz-after", number=detail)
            said = text("tell.quiz-after", number=detail)
            return Question(shown, said, *_numbers(int(detail) + 1, chance))
        case "count":
            noise, times = detail.split()
            noises = " ".join([words(f"tell.quiz-noise-{noise}")] * int(times))
            said = text("tell.quiz-count", noises=noises)
            shown = words("tell.quiz-count", noises=noises)
            return Question(shown, said, *_numbers(int(times), chance), COUNTING)
        case "sound":
            return _first_sound(words, Random(int(detail)))
    return make("sum", "2 + 3", words, chance)


def _a_sum(level: int, chance: Random) -> str:
    if level <= 7:
        total = chance.randint(*{6: (5, 10), 7: (9, 20)}.get(level, (3, 5)))
        part = chance.randint(1, total - 1)
        takes_away = level > 5 and chance.random() < 0.4
        return f"{total} - {part}" if takes_away else f"{total - part} + {part}"
    table = chance.choice({8: (2, 3, 4, 5, 10), 9: (3, 4, 6, 7, 8)}.get(level, (6, 7, 8, 9, 12)))
    times = chance.randint(2, 9)
    divides = level > 9 and chance.random() < 0.4
    return f"{table * times} ÷ {table}" if divides else f"{times} × {table}"


def _numbers(right: int, chance: Random, step: int = 1) -> tuple[Answer, tuple[Answer, ...]]:
    return Answer(str(right)), tuple(Answer(str(wrong)) for wrong in near(right, chance, step))


def _fact(row: list[str], language: str, chance: Random) -> Question:
    _, asked, answer, *wrong = row
    things = _things(language)
    if not wrong:
        alike = (name for name, (kind, _) in things.items() if kind == things[answer][0])
        wrong = [name for name in alike if name != answer]
    names = (answer, *chance.sample(wrong, min(MOST_WRONG, len(wrong))))
    # One answer alone with a picture would stand out.
    pictured = all(name in things for name in names)
    right, *others = (things[name][1] if pictured else Answer(name) for name in names)
    return Question(asked, read_out(asked), right, tuple(others), fresh=(asked,))


def _first_sound(words: Words, chance: Random) -> Question:
    """A voice cannot say a sound by itself, so the question gives a word that starts with it."""
    by_sound: dict[str, list[Answer]] = {}
    for name, (_, thing) in _things(words.language).items():
        if thing.picture and not thing.colour and name[0] in CLEAR_SOUNDS and name[1] != "h":
            by_sound.setdefault(name[0], []).append(thing)
    sound = chance.choice([sound for sound, things in by_sound.items() if len(things) > 1])
    like, right = chance.sample(by_sound.pop(sound), 2)
    wrong = tuple(map(chance.choice, chance.sample([*by_sound.values()], MOST_WRONG)))
    shown = words("tell.quiz-sound", word=like.words)
    said = text("tell.quiz-sound", word=like.words)
    return Question(shown, said, right, wrong, like.picture, fresh=(like.words,))


@cache
def _rows(language: str) -> list[list[str]]:
    lines = (FOLDER / f"{_or_english(language)}.txt").read_text(encoding="utf-8").splitlines()
    return [line.split("|") for line in lines]


@cache
def _things(language: str) -> dict[str, tuple[str, Answer]]:
    """Each one's kind and itself, by its name."""
    things = {}
    for row in csv.DictReader((FOLDER / "things.csv").read_text(encoding="utf-8").splitlines()):
        name, picture = row[_or_english(language)], Icon(row["picture"], int(row["code"], 16))
        things[name] = row["kind"], Answer(name, picture=picture, colour=row["colour"])
    return things


def _or_english(language: str) -> str:
    return language if (FOLDER / f"{language}.txt").exists() else "en"
