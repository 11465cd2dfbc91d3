"""What the room sees and hears of Island Hop."""

from typing import Literal

from msgspec import Struct

from hopbox.gamekit import DieRolled, Event, Icon, Player, Screen

PASSPORTS_A_PAGE = 6


class Passport(Struct, frozen=True):
    player: Player
    stamps: tuple[int, ...]
    island: int | None  # known only at the table
    airport: int  # 3, 2 or 1, or 0 when out; known only at the table
    tied: bool
    claimed: int | None  # the island tapped for in the open question


class Pointer(Struct, frozen=True):
    """The guided game's next step: take this hopper to this island, or else press GO."""

    hopper: int | None = None
    island: int | None = None


class Islands(Screen, frozen=True):
    tracking: Literal["positions", "claims", "paper"]
    phase: Literal["choosing", "frozen", "tie-break", "over"]  # over: "hands up", on paper
    passports: tuple[Passport, ...]  # in order of joining; none on paper
    stamps_to_win: int
    pairs: tuple[tuple[int, int], ...]  # the islands on faces 1 to 5
    airport: tuple[bool, bool, bool]  # Skip 3, 2 and 1 may hold someone
    rolls: int
    face: int | None  # the latest roll
    asking: int | None  # who stands here? For a stamp, or in the tie-break to go out
    stamping: tuple[int, ...]  # on paper: the pair to stamp, until the next turn
    wants_face: bool  # the number keys enter a thrown die's face now
    repeating: bool  # after an undo: nobody may move, and GO repeats the roll
    time_called: bool  # the next stamp roll is the last
    pointer: Pointer | None = None
    cards: bool = False  # children stamp at the passport desk
    moving: bool = False  # hoppers are told to move, once any roll has been shown
    music: bool = False
    stage: str = ""  # of a turn with music: "result", or a phase of the floor's dance
    move: str = ""  # the way to travel: a `move.*` key in the catalogue
    move_icon: Icon | None = None
    airport_turns: int = 3  # so the one who is caught goes to that marker
    stamp_rolls: int = 0
    shared: tuple[int, ...] | None = None  # playing together: the room's one passport

    @property
    def turns_pages(self) -> bool:
        crowded = len(self.passports) > (0 if self.move else PASSPORTS_A_PAGE)
        return crowded and self.asking is None


class Postcard(Struct, frozen=True):
    """By the catch-up rule: a stamp in play, and a keepsake at the end."""

    player: Player
    island: int


class Rolled(DieRolled, frozen=True):
    """A roll, or the ISLAND HOP that Express declares without one."""

    pair: tuple[int, ...]  # empty for ISLAND HOP
    outcome: Literal[
        "airport",  # whoever is on the pair goes to Skip 3
        "freeze",  # ISLAND HOP
        "again",  # ISLAND HOP on a stamp or tie-break roll
        "stamp",
        "out",  # whoever is tied and on the pair is out
        "void",  # that would have been everyone
    ]
    hit: tuple[Player, ...] = ()  # at the table: who was caught, stamped or put out
    freed: tuple[Player, ...] = ()  # at the table: who has just left the airport
    advanced: tuple[bool, bool, bool] = (False, False, False)  # Skip 3, 2, 1 were called forward
    declared: bool = False  # by Express, or from a thrown die: there is no suspense to build
    then: Literal["play", "tie-break", "over"] = "play"  # what this roll has led to
    postcards: tuple[Postcard, ...] = ()
    last_call: bool = False  # on paper, for whoever has no stamp
    clues: tuple[str, ...] = ()  # to the pair, which is shown only when they have been worked out
    thinking_seconds: float = 0.0  # to hear them, and to work them out

    @property
    def secret_seconds(self) -> float:
        chase = not self.declared or self.clues
        return self.SUSPENSE_SECONDS + self.thinking_seconds if chase else 0.0


class Hopped(Event, frozen=True):
    seconds_on_show = 1.0
    keeps_question = True

    player: Player
    island: int


class Asked(Event, frozen=True):
    """The question has moved on to the pair's second island."""

    guard_seconds = 1.5

    island: int


class Claimed(Event, frozen=True):
    seconds_on_show = 1.4
    keeps_question = True

    player: Player
    island: int
    outcome: Literal["stamp", "had-it", "out", "taken-back"]


class Settled(Event, frozen=True):
    """Both islands have been asked about, or the host has ended the game or called a tie."""

    guard_seconds = 1.5

    then: Literal["play", "void", "tie-break", "over"]
    postcards: tuple[Postcard, ...] = ()
    last_call: bool = False
    stamped: tuple[int, ...] = ()  # the islands that gave a stamp


class TimeCalled(Event, frozen=True):
    keeps_question = True


class WhichFace(Event, frozen=True):
    """Throw the real die and key in its face."""


class PassportFix(Screen, frozen=True):
    player: Player
    stamps: tuple[int, ...]
    island: int  # under the cursor
