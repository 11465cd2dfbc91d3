"""A call as it is put together, and the two tables that games add their calls to."""

import re
import unicodedata
from collections.abc import Sequence
from functools import singledispatch

from hopbox.render.sound import Line
from hopbox.scene import Event, Player, Scene, Screen
from hopbox.words import Words

# A little faster than espeak-ng at the default speed, so the voice seldom waits for a line's time.
LETTERS_A_SECOND = 13
MOST_NAMES = 3  # more are counted
LONGEST_NAME = 40

# Latin letters and the marks found in names. espeak-ng spells other scripts out letter by letter
# ("Chinese letter"), reads symbols aloud, and takes [[this]] for phonemes.
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_SAYABLE = re.compile(f"[{_LETTER}0-9][{_LETTER}0-9 .,'’&()-]*")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Script:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.words = Words(scene.language)
        self.lines: list[Line] = []
        self.at = 0.0  # the earliest that the lines so far can have been said

    def say(self, key: str, /, **values: object) -> None:
        """Add `say.<key>`, in the wording that falls to this moment."""
        self.read(self.words(f"say.{key}", variant=_scatter(self.scene.moment.id), **values))

    def read(self, text: str) -> None:
        self.lines.append(Line(round(self.at, 2), text))
        self.at += len(text) / LETTERS_A_SECOND

    def recite(self, key: str) -> None:
        """Add a paragraph, a sentence a line, so that captions can keep up."""
        for sentence in _SENTENCE_END.split(self.words(key)):
            self.read(sentence)

    def wait(self, seconds: float) -> None:
        self.at += seconds

    def wait_until(self, at: float) -> None:
        # The line before may still be going; the voice finishes it first.
        self.at = at

    def name(self, player: Player) -> str:
        return _sayable(self.words.player(player.name)) or self.words(
            "say.hopper", number=player.id + 1
        )

    def names(self, players: Sequence[Player]) -> str:
        if len(players) > MOST_NAMES:
            return self.words("say.hoppers", number=len(players))
        return self.both([self.name(player) for player in players])

    def island(self, number: int) -> str:
        name = "".join(self.scene.islands[number - 1 : number])
        return _sayable(self.words.island(name)) or self.words("say.island", number=number)

    def islands(self, numbers: Sequence[int]) -> str:
        return self.both([self.island(number) for number in numbers])

    def both(self, names: Sequence[str]) -> str:
        if len(names) < 2:
            return "".join(names)
        # Spanish "y" becomes "e" before an i sound: "Hawái e Islandia".
        key = "say.and-i" if re.match(r"(?i)h?[ií](?![aeou])", names[-1]) else "say.and"
        return self.words(key, first=", ".join(names[:-1]), last=names[-1])

    def prompt(self) -> None:
        prompt(self.scene.screen, self)


@singledispatch
def report(event: Event, script: Script) -> None:
    """Say what has happened. An event with nothing of its own to say gets the screen's prompt."""
    script.prompt()


@singledispatch
def prompt(screen: Screen, script: Script) -> None:
    """Say what to do next."""


def _sayable(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    return name if len(name) <= LONGEST_NAME and _SAYABLE.fullmatch(name) else ""


def _scatter(moment: int) -> int:
    # A turn takes a fixed number of moments, so the id itself would pick one wording for ever.
    return moment * 2654435761 % 2**32 >> 16
