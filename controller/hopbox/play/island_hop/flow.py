"""What the Travel Agent keeps in mind, beyond the rules."""

from msgspec import Struct

from hopbox.play.desk import Desk
from hopbox.rules.island_hop.game import Game


class Flow(Struct, frozen=True, omit_defaults=True):
    second: bool = False  # the open question has reached the pair's second island
    stamping: tuple[int, ...] = ()  # on paper: the pair being stamped
    wants_face: bool = False  # GO was pressed, and the thrown die's face is still to come
    thrown: bool = False  # the latest roll was keyed in
    held: bool = False  # after an undo, auto pace waits for GO
    guided: bool = False


AgentDesk = Desk[Game, Flow]


def asking(desk: AgentDesk) -> int | None:
    question = desk.game.question
    return question.pair[desk.flow.second] if question else None


def wants_roll(desk: AgentDesk) -> bool:
    game = desk.game
    return game.phase != "over" and not game.question and not game.unplaced()


def wants_face(desk: AgentDesk) -> bool:
    """At the table the number keys hop, so there they enter a face only after GO."""
    if desk.values["die"] != "keyed" or desk.owed or desk.game.must_declare():
        return False
    return wants_roll(desk) and (desk.flow.wants_face or desk.game.tracking != "positions")
