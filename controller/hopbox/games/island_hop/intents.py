"""What people can ask of Island Hop, besides the panel's keys."""

from typing import Literal

from hopbox.gamekit import Intent


class Hop(Intent, frozen=True):
    answers = True
    under_a_menu = "waits"

    player: int
    island: int


class Claim(Intent, frozen=True):
    """In an open question: this hopper stands, or does not after all, on an island of the pair."""

    answers = True
    under_a_menu = "waits"
    outlives = 1  # It names its island, so it still counts when the next one is being asked about.

    player: int
    island: int
    stands: bool = True


class Passport(Intent, frozen=True):
    player: int
    stamps: tuple[int, ...]


class Stamp(Intent, frozen=True):
    """Gives or removes one stamp, and leaves the rest of the passport as it is."""

    player: int
    island: int
    held: bool = True


class Call(Intent, frozen=True):
    """The host's word. `won` and `tie-break` are for paper passports."""

    under_a_menu = "resumes"

    what: Literal["time", "won", "tie-break"]


class MoveOn(Intent, frozen=True):
    """Auto pace's GO."""


class TimeIsUp(Intent, frozen=True):
    """The time limit has passed."""

    undoable = False


FROM_PAGES = (Hop, Claim, Passport, Stamp, Call)
