"""A turn with music: dance, stop, find an island, freeze, and only then the roll."""

from random import Random

from msgspec.structs import replace

from hopbox.games.island_hop.host import flow, turns
from hopbox.games.island_hop.host.flow import Flow, HopDraft
from hopbox.games.island_hop.paces import PACES, Pace
from hopbox.games.island_hop.scene import Rolled, Stage, Staged

STILL_SECONDS = 1.2  # from the freeze to the roll
AFTER_STAMPS = (3.0, 7.0)  # seconds of music, for those who are coming back from the desk


def takes_go(draft: HopDraft) -> bool:
    """Whether GO moves the dance on, and does not roll."""
    if not flow.on_floor(draft, "music") or draft.game.question or draft.flow.stage == "still":
        return False
    return flow.may_hop(draft)


def move_on(draft: HopDraft, *, by_itself: bool) -> None:
    pace, stage = _pace(draft), draft.flow.stage
    if stage in ("", "result"):
        _enter(draft, "dancing", _unforeseeable(draft, pace.music))
    elif stage == "dancing" and pace.warning:
        _enter(draft, "warned", pace.warning)
    elif stage != "finding":
        _enter(draft, "finding", pace.finding)
    elif draft.game.must_declare():
        turns.go(draft)
        return
    else:
        _enter(draft, "still", STILL_SECONDS)
    if not (by_itself and stage == "result"):  # there the music comes in under the roll's call
        draft.event = Staged(draft.flow.stage)


def follow(draft: HopDraft, before: Flow) -> None:
    """After any change: the music starts, or goes on, whenever hoppers may hop."""
    if not flow.on_floor(draft, "music") or not flow.may_hop(draft):
        draft.flow = replace(draft.flow, stage="", until=0.0)
    elif draft.flow.stage or draft.flow.held or draft.flow.wants_face:
        return
    elif isinstance(draft.event, Rolled):
        _enter(draft, "result", draft.event.seconds)
    else:
        danced = before.stage in ("result", "dancing")
        span = AFTER_STAMPS if danced else _pace(draft).music
        _enter(draft, "dancing", _unforeseeable(draft, span))


def _enter(draft: HopDraft, stage: Stage, seconds: float) -> None:
    until = round(draft.played + seconds, 3)
    draft.flow = replace(draft.flow, stage=stage, until=until, held=False)


def _unforeseeable(draft: HopDraft, span: tuple[float, float]) -> float:
    """Drawn from the very microsecond, which nobody in the room knows."""
    return Random(draft.now).uniform(*span)


def _pace(draft: HopDraft) -> Pace:
    return PACES[str(draft.values["pace"])]
