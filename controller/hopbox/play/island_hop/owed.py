"""No undo gives a second chance at the die.

An undone roll has shown the future, so it is owed: the same face comes again. The moves that led
up to it are owed with it, or a hopper could step back one press further and dodge.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from hopbox.play.island_hop.flow import AgentDesk
from hopbox.rules.base import Refusal, Rename, Step
from hopbox.rules.island_hop.steps import Declare, Move, Roll


def add(desk: AgentDesk, undone: Sequence[Step], *, thrown: bool) -> None:
    for step in undone:
        if isinstance(step, Rename):
            _rename(desk, step.name, step.player)
    # A thrown die is in the room's hands, and a face that was keyed in wrongly must be put right.
    rolled = not thrown and any(isinstance(step, Roll) for step in undone)
    if rolled or desk.owed:
        again = (step for step in undone if isinstance(step, Move | Declare | Roll))
        desk.owed = (*again, *desk.owed)


def follow_renames(desk: AgentDesk) -> None:
    for step in desk.steps:
        if isinstance(step, Rename):
            _rename(desk, step.player, step.name)


def check_move(desk: AgentDesk, move: Move) -> None:
    if not desk.owed:
        return
    if move == desk.owed[0]:
        desk.owed = desk.owed[1:]
    elif desk.game.find(move.player) not in desk.game.unplaced():
        raise Refusal("stay-put")


def put_everyone_back(desk: AgentDesk) -> None:
    moves = list(takewhile(lambda step: isinstance(step, Move), desk.owed))
    desk.owed = desk.owed[len(moves) :]
    for move in moves:
        with suppress(Refusal):  # the hopper may have left since
            desk.do(move)


def take_declare(desk: AgentDesk) -> None:
    if desk.owed[:1] == (Declare(),):
        desk.owed = desk.owed[1:]


def take_face(desk: AgentDesk) -> int | None:
    while desk.owed:
        step, desk.owed = desk.owed[0], desk.owed[1:]
        if isinstance(step, Roll):
            return step.face
    return None


def _rename(desk: AgentDesk, old: str, new: str) -> None:
    desk.owed = tuple(
        Move(new, step.island) if isinstance(step, Move) and step.player == old else step
        for step in desk.owed
    )
