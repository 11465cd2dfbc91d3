"""What the room sees and hears of Hop to It."""

from typing import Literal

from msgspec import Struct

from hopbox.gamekit import Event, Player, Screen


class Scores(Struct, frozen=True):
    player: Player
    scores: tuple[int, ...]  # one for each finished turn
    total: int
    seconds: int  # this player's turn length


class Row(Screen, frozen=True):
    way: Literal["screen", "tokens", "alone"]
    phase: Literal["studying", "running", "verdict"]
    current: Player
    round: int  # from 1
    rounds: int
    board: tuple[Scores, ...]
    discs: int
    score: int  # so far this turn; in the verdict, what GO would confirm
    lifted: int  # how many discs were lifted: the leftmost disc is on place `lifted` of 0 to 20
    # The row's 21 places. Only face-up tokens in view are given: those studied, those already
    # lifted, and the next to be covered. With real tokens all are None.
    tokens: tuple[int | None, ...]
    covered: tuple[int, ...]  # the places under a disc, leftmost first
    choices: tuple[int, ...] = ()  # alone: the tokens on keys 1 to 6
    right: bool | None = None  # the verdict that GO would confirm; None if nothing is asked
    best: int | None = None  # alone: the score to beat

    @property
    def racing(self) -> bool:
        return self.phase == "running"

    @property
    def counting(self) -> bool:
        """The box cannot see real tokens, so it asks for the count and not for a verdict."""
        return self.phase == "verdict" and self.way == "tokens"


class TurnScore(Struct, frozen=True):
    player: Player
    score: int


class Dealt(Event, frozen=True):
    """A player's turn to study."""

    guard_seconds = 2.0
    ends_a_run = True

    player: Player
    after: TurnScore | None = None  # the turn just confirmed
    again: bool = False  # the power was cut in this player's turn


class Flipped(Event, frozen=True):
    spoken_in_a_race = True


class Lifted(Event, frozen=True):
    seconds_on_show = 0.24
    frame_seconds = 0.08

    token: int | None  # None with real tokens
    score: int


class TurnEnded(Event, frozen=True):
    guard_seconds = 3.0
    ends_a_run = True

    why: Literal["time", "stop", "row", "wrong"]
    token: int | None  # the last picture lifted; after a wrong pick, the one that was there


class Judged(Event, frozen=True):
    right: bool


class Counted(Event, frozen=True):
    """With real tokens, the turn's count was changed."""

    keeps_question = True


class Finished(Event, frozen=True):
    """The last turn is confirmed, and the screen shows the winners."""

    after: TurnScore | None = None


class ScoreFix(Screen, frozen=True):
    player: Player
    scores: tuple[int, ...]
    turn: int  # the index under the cursor


class Picture(Screen, frozen=True):
    """One of the 21 pictures, shown and named before a game."""

    token: int


class Named(Event, frozen=True):
    token: int
