"""What people can ask of Island Hop, besides the panel's keys."""

from typing import Literal

from hopbox.scene import Intent


class Hop(Intent, frozen=True):
    answers = True
    under_a_menu = "waits"

    player: int
    island: int


class Claim(Intent, frozen=True):
    """In an open question: this hopper stands, or does not after all, on an island of the pair."""

    answers = True
    under_a_menu = "waits"

    player: int
    island: int
    stands: bool = True


class Passport(Intent, frozen=True):
    player: int
    stamps: tuple[int, ...]


class Call(Intent, frozen=True):
    """The host's word. `won` and `tie-break` are for paper passports."""

    under_a_menu = "resumes"

    what: Literal["time", "won", "tie-break"]


class TimeIsUp(Intent, frozen=True):
    """The time limit has passed."""

    undoable = False


FROM_PAGES = (Hop, Claim, Passport, Call)
