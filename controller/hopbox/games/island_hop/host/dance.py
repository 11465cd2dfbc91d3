"""A turn with music: the floor's dance, and only then the roll."""

from msgspec.structs import replace

from hopbox.floor import dance
from hopbox.floor.together import CRAYON_SECONDS
from hopbox.gamekit import Phase
from hopbox.games.island_hop.host import flow, turns
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.games.island_hop.scene import Rolled

AFTER_STAMPS = (3.0, 7.0)  # seconds of music, for those who are coming back from the desk


def takes_go(draft: HopDraft) -> bool:
    """Whether GO moves the dance on, and does not roll."""
    if not flow.on_floor(draft, "music") or draft.game.question or draft.phase == "still":
        return False
    return flow.may_hop(draft)


def go(draft: HopDraft) -> None:
    draft.flow = replace(draft.flow, held=False)
    if draft.phase in ("", "result"):
        draft.enter("dancing")
    else:
        draft.move_on()


def follow(draft: HopDraft, before: str) -> None:
    """After any change: the music starts, or goes on, whenever hoppers may hop."""
    if not flow.on_floor(draft, "music") or not flow.may_hop(draft):
        draft.enter("")
    elif draft.phase or draft.flow.held or draft.flow.wants_face:
        return
    elif isinstance(draft.event, Rolled):
        _under_the_call(draft, "result", draft.event.seconds)
    else:
        span = AFTER_STAMPS if before in ("result", "dancing") else None
        _under_the_call(draft, "dancing", dance.music_seconds(draft, span))


def _under_the_call(draft: HopDraft, phase: str, seconds: float | None = None) -> None:
    """Begin a phase with no event of its own, so that what is being said goes on."""
    event = draft.event
    draft.enter(phase, seconds)
    draft.event = event


def _after_the_result(draft: HopDraft) -> None:
    """On paper the music is longer, so that those who colour a stamp in still get their dance."""
    if draft.flow.stamping:
        draft.enter("dancing", CRAYON_SECONDS + dance.music_seconds(draft))
    else:
        _under_the_call(draft, "dancing")


def _freeze(draft: HopDraft) -> str | None:
    """A turn that is declared ISLAND HOP has a freeze of its own."""
    if not draft.game.must_declare():
        return "still"
    turns.go(draft)
    return None


def _phases() -> dict[str, Phase]:
    usual = dance.phases(then=turns.go)
    return usual | {
        "result": Phase(
            after_call=lambda draft: 0.0 if draft.flow.stamping else None,
            then=_after_the_result,
        ),
        "dancing": replace(
            usual["dancing"], waits=lambda draft: draft.game.question or not draft.values["auto"]
        ),
        "finding": replace(usual["finding"], then=_freeze),
        "still": replace(usual["still"], waits=lambda draft: draft.flow.wants_face),
    }


PHASES = _phases()
