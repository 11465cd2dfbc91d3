"""A voyage is a whole party or lesson: games one after another, with a story between them.

To the engine it is one game, so it has one record, one passport and one UNDO. What it holds is its
programme, which is a file in `programmes/`. Each of those is an entry on the home screen.
"""

from pathlib import Path
from typing import Literal

from msgspec import DecodeError, Struct, json

from hopbox.common.errors import HopboxError
from hopbox.common.icons import Icon
from hopbox.engine.game import Game, Preset, Values
from hopbox.floor import AGES, MOST_HOPPERS

Act = Literal["", "welcome", "warm-up", "drink", "calm", "finale", "journey"]


class Leg(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a programme: an act of the box's own, or a game."""

    seconds: dict[int, int]  # for each length of voyage that has this leg, by its minutes
    act: Act = ""
    entries: tuple[str, ...] = ()  # the games that take turns here, from one voyage to the next
    star: bool = False  # The birthday child leads it.


class Programme(Struct, frozen=True, forbid_unknown_fields=True):
    icon: Icon
    minutes: tuple[int, ...]  # the lengths on offer, the usual one first
    legs: tuple[Leg, ...]
    place: int = 100
    age: int = 5
    story: bool = False  # joins the games
    for_parties: bool = False
    options: dict[str, Values] = {}  # by entry, in place of its first ones


def _read(path: Path) -> Programme:
    try:
        return json.decode(path.read_text("utf-8-sig"), type=Programme)
    except (DecodeError, UnicodeError) as error:
        raise HopboxError(f"{path}: {error}. Mend the file, or take it out.") from None


PROGRAMMES = {
    path.stem: _read(path) for path in sorted(Path(__file__).parent.glob("programmes/*.json"))
}

GAME = Game(
    name="voyage",
    package=__name__,
    presets=tuple(
        Preset(
            name,
            each.icon,
            {"minutes": each.minutes[0], "age": each.age, "pace": "normal"},
            place=each.place,
            usually_on_paper=True,
            for_parties=each.for_parties,
            choices={"minutes": each.minutes},
        )
        for name, each in PROGRAMMES.items()
    ),
    minutes=lambda setup, settings: int(setup.values["minutes"]),
    choices={"minutes": (), "age": AGES, "pace": ("normal", "gentle", "quick")},
    lists="questions",
    most_players=MOST_HOPPERS,
)
