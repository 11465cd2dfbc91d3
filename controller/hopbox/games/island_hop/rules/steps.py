"""The lines of an Island Hop record."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hopbox.gamekit import Header, Step

ISLAND_HOP = 6  # the die's sixth face

Island = Annotated[int, Meta(ge=1, le=10)]
StampTarget = Annotated[int, Meta(ge=1, le=10)]
Minutes = Annotated[int, Meta(ge=0, le=1440)]
AirportTurns = Annotated[int, Meta(ge=1, le=3)]
Tracking = Literal["positions", "claims", "paper"]
Pairs = tuple[tuple[Island, Island], ...]


class IslandHopHeader(Header, frozen=True):
    stamps_to_win: StampTarget = 10
    tracking: Tracking = "positions"
    express: bool = False
    minutes: Minutes = 0  # for the host's clock; the rules hear of it through `call-time`
    shared_win: bool = False
    pairs: Pairs = ((1, 2), (3, 4), (5, 6), (7, 8), (9, 10))
    airport_turns: AirportTurns = 3
    lucky: bool = False
    catch_up: bool = False
    together: bool = False
    # Whoever leaves and comes back is where they were. A record without this key cannot be
    # converted, since no step frees a hopper from the airport and their next move would be refused.
    keep_places: bool = False


class HouseRules(Struct, frozen=True):
    stamps_to_win: int
    express: bool
    minutes: int
    shared_win: bool
    airport_turns: int = 3
    lucky: bool = False  # two turns in three are ISLAND HOP
    catch_up: bool = False
    together: bool = False


class Move(Step, frozen=True, tag="move"):
    player: str
    island: Island


class Roll(Step, frozen=True, tag="roll"):
    face: Annotated[int, Meta(ge=1, le=6)]


class Declare(Step, frozen=True, tag="declare"):
    """Express: ISLAND HOP without a roll."""


class Claim(Step, frozen=True, tag="claim"):
    player: str
    island: Island


class Unclaim(Step, frozen=True, tag="unclaim"):
    player: str


class Settle(Step, frozen=True, tag="settle"):
    pass


class Reopen(Step, frozen=True, tag="reopen"):
    """Takes back the `settle` just before it, for a claim that came a moment late."""

    may_follow_the_end = True


class FixPassport(Step, frozen=True, tag="passport"):
    may_follow_the_end = True

    player: str
    stamps: tuple[Island, ...]
    # A record without this key may play on from a correction that counted the closing postcards.
    count_postcards: bool = True


class ChangeRules(Step, frozen=True, tag="house-rules"):
    stamps_to_win: StampTarget | None = None
    express: bool | None = None
    minutes: Minutes | None = None
    shared_win: bool | None = None
    airport_turns: AirportTurns | None = None
    lucky: bool | None = None
    catch_up: bool | None = None


class CallTime(Step, frozen=True, tag="call-time"):
    pass


class CallTie(Step, frozen=True, tag="tie-break"):
    """On paper passports only the host can see a tie, and only once hands are up."""

    may_follow_the_end = True
