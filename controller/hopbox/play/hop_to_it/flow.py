"""What Hop to It's host keeps in mind, beyond the rules."""

import random
from typing import Literal

from msgspec import Struct

from hopbox.play.desk import Desk
from hopbox.rules.hop_to_it.game import Game

CHOICES = 6


class Ending(Struct, frozen=True):
    """A turn that has stopped. It enters the record when GO confirms its score."""

    why: Literal["time", "stop", "row", "wrong"]
    at: float  # seconds into the turn
    right: bool | None  # the verdict on the last answer; None if there is nothing to judge


class Flow(Struct, frozen=True, omit_defaults=True):
    flipped_at: float = 0.0  # by the clock of time played
    ending: Ending | None = None
    again: bool = False  # the power was cut in this player's turn
    new_best: bool = False


RowDesk = Desk[Game, Flow]


def turn_seconds(game: Game) -> int:
    return game.players[game.current].seconds


def elapsed(desk: RowDesk) -> float:
    return max(round(desk.played - desk.flow.flipped_at, 3), desk.game.last_answer_at)


def is_running(desk: RowDesk) -> bool:
    """A press that was made in time counts, even if it is handled after the sand has run out."""
    ending = desk.flow.ending
    in_time = ending is None or (ending.why == "time" and elapsed(desk) <= ending.at)
    return desk.game.phase == "running" and in_time


def lifted(desk: RowDesk) -> int:
    """Counting the last disc of the row, or a wrong pick's, which the record does not hold yet."""
    ending = desk.flow.ending
    return desk.game.lifted + (ending is not None and ending.why in ("row", "wrong"))


def score(desk: RowDesk) -> int:
    ending = desk.flow.ending
    return lifted(desk) - (ending is not None and (ending.why == "wrong" or ending.right is False))


def last_token(desk: RowDesk) -> int | None:
    return desk.game.row[lifted(desk) - 1] if desk.game.row and lifted(desk) else None


def best_key(game: Game) -> str:
    """Scores compare only between turns of one length, with as many discs."""
    return f"{game.discs} discs, {turn_seconds(game)} s"


def choices(game: Game) -> tuple[int, ...]:
    """Every covered token, and others that are not in plain view. The row fixes their order."""
    chance = random.Random(f"{game.row} {game.lifted}")
    near = range(game.lifted - 1, game.lifted + game.discs + 1)
    others = [token for place, token in enumerate(game.row) if place not in near]
    covered = [game.row[place] for place in game.covered()]
    return tuple(chance.sample(covered + chance.sample(others, CHOICES - len(covered)), CHOICES))
