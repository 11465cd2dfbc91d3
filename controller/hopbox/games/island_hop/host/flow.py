"""What Island Hop's host keeps in mind, beyond the rules."""

from msgspec import Struct

from hopbox.games.island_hop.rules.state import GameState
from hopbox.play.game_draft import GameDraft


class Flow(Struct, frozen=True, omit_defaults=True):
    second: bool = False  # the open question has reached the pair's second island
    stamping: tuple[int, ...] = ()  # on paper: the pair being stamped
    wants_face: bool = False  # GO was pressed, and the thrown die's face is still to come
    thrown: bool = False  # the latest roll was keyed in
    held: bool = False  # after an undo, auto pace waits for GO
    guided: bool = False
    asked_at: float = 0.0  # in a game with cards: by the clock of time played


HopDraft = GameDraft[GameState, Flow]


def asking(draft: HopDraft) -> int | None:
    question = draft.game.question
    return question.pair[draft.flow.second] if question else None


def wants_roll(draft: HopDraft) -> bool:
    game = draft.game
    return game.phase != "over" and not game.question and not game.unplaced()


def wants_face(draft: HopDraft) -> bool:
    """At the table the number keys hop, so there they enter a face only after GO."""
    if draft.values["die"] != "keyed" or draft.owed or draft.game.must_declare():
        return False
    return wants_roll(draft) and (draft.flow.wants_face or draft.game.tracking != "positions")
