"""No undo gives a second chance at the die.

An undone roll has shown the future, so it is owed: the same face comes again. The moves that led
up to it are owed with it, or a hopper could step back one press further and dodge.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from hopbox.gamekit import Refusal, Rename, Step
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.games.island_hop.rules.steps import Declare, Move, Roll


def add(draft: HopDraft, undone: Sequence[Step], *, thrown: bool) -> None:
    for step in undone:
        if isinstance(step, Rename):
            _rename(draft, step.name, step.player)
    # A thrown die is in the room's hands, and a face that was keyed in wrongly must be put right.
    rolled = not thrown and any(isinstance(step, Roll) for step in undone)
    if rolled or draft.owed:
        again = (step for step in undone if isinstance(step, Move | Declare | Roll))
        draft.owed = (*again, *draft.owed)


def follow_renames(draft: HopDraft) -> None:
    for step in draft.steps:
        if isinstance(step, Rename):
            _rename(draft, step.player, step.name)


def check_move(draft: HopDraft, move: Move) -> None:
    if not draft.owed:
        return
    if move == draft.owed[0]:
        draft.owed = draft.owed[1:]
    elif draft.game.find(move.player) not in draft.game.unplaced():
        raise Refusal("stay-put")


def put_everyone_back(draft: HopDraft) -> None:
    moves = list(takewhile(lambda step: isinstance(step, Move), draft.owed))
    draft.owed = draft.owed[len(moves) :]
    for move in moves:
        with suppress(Refusal):  # the hopper may have left since
            draft.do(move)


def take_declare(draft: HopDraft) -> None:
    if draft.owed[:1] == (Declare(),):
        draft.owed = draft.owed[1:]


def take_face(draft: HopDraft) -> int | None:
    while draft.owed:
        step, draft.owed = draft.owed[0], draft.owed[1:]
        if isinstance(step, Roll):
            return step.face
    return None


def _rename(draft: HopDraft, old: str, new: str) -> None:
    draft.owed = tuple(
        Move(new, step.island) if isinstance(step, Move) and step.player == old else step
        for step in draft.owed
    )
