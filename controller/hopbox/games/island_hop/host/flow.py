"""What Island Hop's host keeps in mind, beyond the rules."""

from msgspec import Struct

from hopbox.gamekit import GameDraft
from hopbox.games.island_hop.rules.state import NOBODY_DELAYED, Airport, GameState


class Flow(Struct, frozen=True, omit_defaults=True):
    second: bool = False  # the open question has reached the pair's second island
    stamping: tuple[int, ...] = ()  # on paper: the pair being stamped
    wants_face: bool = False  # GO was pressed, and the thrown die's face is still to come
    thrown: bool = False  # the latest roll was keyed in
    held: bool = False  # after an undo, auto pace waits for GO
    guided: bool = False
    called_up: Airport = NOBODY_DELAYED  # at the freeze, to be told when the hopping starts
    asked_at: float = 0.0  # in a game with cards: by the clock of time played
    tapped_at: float = 0.0  # the latest claim to this island, by the same clock
    by_hand: bool = False  # in a game with cards: this pair has had a stamp without one
    # When auto pace left an island, by the box's clock, because time played stops at the end.
    moved_on_at: float | None = None


HopDraft = GameDraft[GameState, Flow]


def asking(draft: HopDraft) -> int | None:
    question = draft.game.question
    return question.pair[draft.flow.second] if question else None


def on_floor(draft: HopDraft, option: str) -> bool:
    """Whether an option is on that means nothing at the table."""
    return bool(draft.values[option]) and draft.game.tracking != "positions"


def may_hop(draft: HopDraft) -> bool:
    game = draft.game
    if game.question:
        return game.phase == "frozen" and on_floor(draft, "overlap")
    return game.phase in ("choosing", "tie-break") and not draft.owed


def wants_roll(draft: HopDraft) -> bool:
    game = draft.game
    if draft.phase not in ("", "still"):
        return False  # the freeze comes first
    return game.phase != "over" and not game.question and not game.unplaced()


def wants_face(draft: HopDraft) -> bool:
    """At the table the number keys hop, so there they enter a face only after GO."""
    if draft.values["die"] != "keyed" or draft.owed or draft.game.must_declare():
        return False
    return wants_roll(draft) and (draft.flow.wants_face or draft.game.tracking != "positions")
