"""What a floor game shows and says. The lights, the OLED, the voice and the pages all draw it."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.engine.scene import Event, Player, Screen
from hopbox.themes.theme import Thing


class Text(Struct, frozen=True):
    """A message of the catalogue, and what fills its blanks. Make one with `text`."""

    key: str
    values: dict[str, Blank] = {}


class Named(Struct, frozen=True):
    """A place, by its name. With `pictured`, the voice says its picture too."""

    marker: int
    pictured: bool = False


# A string is somebody's own text, and a tuple is a list with "and" before its last.
Blank = int | str | Text | Named | Player | Thing | tuple["Blank", ...]


def text(key: str, /, **values: Blank) -> Text:
    return Text(key, values)


class Captioned(Struct, frozen=True):
    """A line whose own words must not be seen, such as a word that is to be spelt."""

    said: Text
    caption: str


class Sign(Struct, frozen=True):
    """What some places stand for just now, such as an answer. They are lit in its colour."""

    markers: tuple[int, ...]
    label: Blank
    picture: Icon | None = None
    colour: str = ""  # with none, each place has its own


# What the room is to do. It sets the colours, and the lights where the call gives none.
Mood = Literal["listen", "go", "find", "freeze", "joy", "calm"]


class Cue(Screen, frozen=True, kw_only=True):
    """The screen of a floor game: a picture and a heading, and what the voice says with them."""

    heading: Blank
    picture: Icon | None = None
    say: tuple[Text | Captioned | float, ...] = ()  # A number is a pause, in seconds.
    mood: Mood = "listen"
    detail: Blank | None = None  # a smaller line, under the heading
    move: str = ""  # one of `floor.moves`, which the big screen acts out
    lit: tuple[int, ...] | None = None  # The others are dark.
    signs: tuple[Sign, ...] = ()
    row: tuple[int, ...] = ()  # places to picture in this order, with 0 for one that is hidden
    players: tuple[Player, ...] = ()  # whom it is about
    effect: str = ""  # a sound, as its phase begins
    soon: tuple[Blank, ...] = ()  # what the voice should get ready, since no catalogue has it
    # `FloorHost` adds these.
    stamping: tuple[int, ...] = ()  # the places that give a stamp now
    stamped: tuple[int, ...] = ()  # the ids of those who have had it
    opening: int = 0  # counts the times that the desk has opened


class Stamped(Event, frozen=True):
    """Someone has come for their stamp. It is a glance, so the next call goes on over it."""

    seconds_on_show = 1.0

    player: Player
    island: int


class PassportShown(Event, frozen=True):
    """A glance at a passport, for a child who cannot read: which islands do I still need?"""

    seconds_on_show = 5.0

    player: Player
    islands: tuple[int, ...]  # all that it has room for
    needs: tuple[int, ...]
    named: int | None  # one of those
    heading: Blank | None = None  # of the call, which stays in sight
