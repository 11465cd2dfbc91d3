"""A call as it is put together, and the tables that games add their calls to."""

import re
from collections.abc import Iterable, Sequence
from functools import singledispatch

from hopbox.engine.scene import LETTERS_A_SECOND, Event, Player, Scene, Screen
from hopbox.render import labels
from hopbox.render.sound import Sentence
from hopbox.render.speech import foreign
from hopbox.render.speech.names import both, written
from hopbox.render.speech.names import thing as said_thing
from hopbox.themes.theme import Thing
from hopbox.words import Words

LONGEST_CAPTION = 70  # letters
MOST_NAMES = 3  # more are counted

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Script:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.words = Words(scene.language)
        self.lines: list[Sentence] = []
        self.said: dict[str, int] = {}
        self.at = 0.0  # the earliest that the lines so far can have been said
        self._names: dict[str, str] = {}  # each name so far, by what stands for it in the text

    def say(self, key: str, /, **values: object) -> None:
        self.read(self.worded(f"say.{key}", **values))

    def worded(self, key: str, /, **values: object) -> str:
        """A message's wordings take turns, from one game to the next too."""
        turn = self.said.get(key, self.scene.said.get(key, _scatter(self.scene.moment.id)))
        if (wordings := self.words.wordings(key)) > 1:
            self.said[key] = (turn + 1) % wordings
        return self.words(key, variant=turn, **values)

    def read(self, text: str, caption: str = "") -> None:
        marked, text = text, foreign.unmarked(caption or text)
        names = tuple(name for name in self._names.items() if name[0] in text)
        self.lines.append(
            Sentence(round(self.at, 2), text, names, marked if marked != text else "")
        )
        self.at += len(text) / LETTERS_A_SECOND

    def thing(self, thing: Thing) -> str:
        return said_thing(thing)

    def foreign(self, text: str, language: str) -> str:
        """A word or phrase for a voice of that language, to put in a line or one of its blanks."""
        return foreign.mark(text, language)

    def recite(self, key: str) -> None:
        self.read_out(self.words(key), longest=0)

    def read_out(self, text: str, longest: int = LONGEST_CAPTION) -> None:
        """A paragraph goes a sentence a line, so that captions can keep up."""
        whole = len(text) <= longest or text != foreign.unmarked(text)
        for sentence in [text] if whole else _SENTENCE_END.split(text):
            self.read(sentence)

    def wait(self, seconds: float) -> None:
        self.at += seconds

    def wait_until(self, at: float) -> None:
        # The line before may still be going; the voice finishes it first.
        self.at = at

    def name(self, player: Player) -> str:
        shown = written(player, self.words) or self.words("say.hopper", number=player.id + 1)
        self._names[shown] = player.name
        return shown

    def names(self, players: Sequence[Player], most: int = MOST_NAMES) -> str:
        if len(players) > most:
            return self.words("say.hoppers", number=len(players))
        return self.both([self.name(player) for player in players])

    def island(self, number: int) -> str:
        thing = labels.place(self.words, self.scene, number)
        shown = self.thing(thing) or self.words("say.island", number=number)
        if not thing.language:
            self._names[shown] = thing.name
        return shown

    def islands(self, numbers: Sequence[int]) -> str:
        return self.both([self.island(number) for number in numbers])

    def both(self, names: Sequence[str]) -> str:
        """In a list, "Crete, the pillar" would sound like two things, so it loses its comma."""
        if len(names) > 1:
            names = [each if each in self._names else each.replace(", ", " ") for each in names]
        return both(names, self.words)

    def prompt(self) -> None:
        prompt(self.scene.screen, self)

    def cue(self) -> None:
        """Say the press that the box is waiting for, for those who cannot read the hint."""
        if self.scene.waits and self.words.has(f"say.cue-{self.scene.hint}"):
            self.say(f"cue-{self.scene.hint}")


@singledispatch
def report(event: Event, script: Script) -> None:
    """Say what has happened. An event with nothing of its own to say gets the screen's prompt."""
    script.prompt()


@singledispatch
def mention(event: Event, script: Script) -> None:
    """Say what a glance has to say. It waits for the call, and the next call cuts it off."""


@singledispatch
def prompt(screen: Screen, script: Script) -> None:
    """Say what to do next."""


@singledispatch
def soon(screen: Screen, script: Script) -> Iterable[str]:
    """Lines, or what will fill their blanks, that are in no catalogue and will be said soon.

    The natural voice prepares them before all else, in this order.
    """
    return ()


@singledispatch
def remark(screen: Screen, script: Script) -> None:
    """Say what this screen has to add after a small change: a newcomer, teams, a name."""


def _scatter(moment: int) -> int:
    """The wording to begin with, for a message that has never been said."""
    return moment * 2654435761 % 2**32 >> 16
