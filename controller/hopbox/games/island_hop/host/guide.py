"""The two-minute game: Table Hop with a loaded die, so that a newcomer is sure to see the airport,
a stamp and a win."""

from hopbox.floor.places import ISLANDS
from hopbox.gamekit import Refusal
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.games.island_hop.rules.steps import ISLAND_HOP
from hopbox.games.island_hop.scene import Pointer

RABBIT, OWL = 0, 1

# Owl is caught and sits out three turns, while Rabbit collects two stamps.
SCRIPT = ("owl", "island-hop", "rabbit", "nobody", "island-hop", "rabbit")
_SUGGESTED = (3, 8, 6, *ISLANDS)  # far enough apart to be worth dragging to


def pointer(draft: HopDraft) -> Pointer | None:
    game = draft.game
    if not draft.flow.guided or game.rolls >= len(SCRIPT) or game.phase in ("tie-break", "over"):
        return None
    rabbit, owl = game.hoppers[RABBIT], game.hoppers[OWL]
    if rabbit.left or owl.left:
        return None
    if draft.owed:
        return Pointer()
    if not rabbit.airport and (
        rabbit.island is None or (rabbit.island in rabbit.stamps and game.phase == "choosing")
    ):
        return Pointer(RABBIT, next(i for i in _SUGGESTED if i not in rabbit.stamps))
    beside_rabbit = game.pair_on(game.face_of(rabbit.island)) if rabbit.island else ()
    if not owl.airport and (owl.island is None or (not game.rolls and owl.island in beside_rabbit)):
        return Pointer(OWL, next(i for i in _SUGGESTED if i not in beside_rabbit))
    return Pointer()


def loaded_face(draft: HopDraft) -> int | None:
    next_step, game = pointer(draft), draft.game
    if next_step is None:
        return None
    if next_step.hopper is not None:
        raise Refusal("follow-guide")
    rabbit, owl = (game.face_of(game.hoppers[seat].island or 1) for seat in (RABBIT, OWL))
    faces = {"owl": owl, "rabbit": rabbit, "nobody": rabbit % 5 + 1, "island-hop": ISLAND_HOP}
    return faces[SCRIPT[game.rolls]]
