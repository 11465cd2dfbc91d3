"""What Hop to It's host keeps in mind, beyond the rules."""

import random
from typing import Literal

from msgspec import Struct

from hopbox.gamekit import GameDraft
from hopbox.games.hop_to_it.rules.state import GameState
from hopbox.games.hop_to_it.scene import TurnEnded

CHOICES = 6


class Ending(Struct, frozen=True):
    """A turn that has stopped. It enters the record when GO confirms its score."""

    why: Literal["time", "stop", "row", "wrong"]
    at: float  # seconds into the turn
    right: bool | None  # the verdict on the last answer; None if there is nothing to judge
    count: int | None = None  # with real tokens: the score, if it was given after the turn


class Flow(Struct, frozen=True, omit_defaults=True):
    flipped_at: float = 0.0  # by the clock of time played
    ending: Ending | None = None
    again: bool = False  # the power was cut in this player's turn
    new_best: bool = False
    left_at: float | None = None  # seconds into the turn before, if its player was removed in it


RowDraft = GameDraft[GameState, Flow]


def turn_seconds(game: GameState) -> int:
    return game.players[game.current].seconds


def elapsed(draft: RowDraft) -> float:
    return max(round(draft.played - draft.flow.flipped_at, 3), draft.game.last_answer_at)


def is_running(draft: RowDraft) -> bool:
    """A press that was made in time counts, even if it is handled after the sand has run out."""
    ending = draft.flow.ending
    in_time = ending is None or (ending.why == "time" and elapsed(draft) <= ending.at)
    return draft.game.phase == "running" and in_time


def lifted(draft: RowDraft) -> int:
    """Counting the last disc of the row, or a wrong pick's, which the record does not hold yet."""
    ending = draft.flow.ending
    return draft.game.lifted + (ending is not None and ending.why in ("row", "wrong"))


def score(draft: RowDraft) -> int:
    ending = draft.flow.ending
    if draft.game.way == "tokens":  # Only right answers were counted, so none is taken off.
        return ending.count if ending and ending.count is not None else lifted(draft)
    return lifted(draft) - (ending is not None and (ending.why == "wrong" or ending.right is False))


def just_ended(draft: RowDraft) -> bool:
    """The turn ended by itself a moment ago, so a STOP was still meant for it."""
    event = draft.last_event
    by_itself = isinstance(event, TurnEnded) and event.why != "stop"
    return by_itself and draft.since_last_event < event.guard_seconds


def last_token(draft: RowDraft) -> int | None:
    return draft.game.row[lifted(draft) - 1] if draft.game.row and lifted(draft) else None


def best_key(game: GameState) -> str:
    """Scores compare only between turns of one length, with as many discs."""
    return f"{game.discs} discs, {turn_seconds(game)} s"


def choices(game: GameState) -> tuple[int, ...]:
    """Every covered token, and others that are not in plain view. The row fixes their order."""
    chance = random.Random(f"{game.row} {game.lifted}")
    near = range(game.lifted - 1, game.lifted + game.discs + 1)
    others = [token for place, token in enumerate(game.row) if place not in near]
    covered = [game.row[place] for place in game.covered()]
    return tuple(chance.sample(covered + chance.sample(others, CHOICES - len(covered)), CHOICES))
