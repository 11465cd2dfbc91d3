"""The lines of a Hop to It record."""

from typing import Annotated, Literal

from msgspec import Meta

from hopbox.gamekit import Header, Step

TOKENS = 21

Rounds = Annotated[int, Meta(ge=1, le=100_000)]
Seconds = Annotated[int, Meta(ge=1, le=3600)]
Way = Literal["screen", "tokens", "alone"]


class HopToItHeader(Header, frozen=True):
    discs: Annotated[int, Meta(ge=2, le=3)] = 2
    rounds: Rounds = 1
    seconds: Seconds = 30
    player_seconds: dict[str, Seconds] = {}
    way: Way = "screen"


class Deal(Step, frozen=True, tag="deal"):
    row: tuple[int, ...] = ()  # the box cannot see real tokens


class Flip(Step, frozen=True, tag="flip"):
    pass


class Answer(Step, frozen=True, tag="answer"):
    right: bool
    at: Annotated[float, Meta(ge=0)]


class TimeUp(Step, frozen=True, tag="time-up"):
    pass


class GiveUp(Step, frozen=True, tag="give-up"):
    """The turn ends early, and every answer stands."""


class Overrule(Step, frozen=True, tag="overrule"):
    """The last answer was wrong after all, so the turn ends without it."""


class Abandon(Step, frozen=True, tag="abandon"):
    """The turn does not count, and the player is dealt again."""


class FixScore(Step, frozen=True, tag="score"):
    may_follow_the_end = True

    player: str
    turn: Annotated[int, Meta(ge=1)]
    score: Annotated[int, Meta(ge=0, le=TOKENS)]


class ChangeRules(Step, frozen=True, tag="house-rules"):
    rounds: Rounds
