"""The dance: travel while the music plays, find a place when it stops, and freeze."""

from collections.abc import Callable
from typing import Any

from hopbox.engine.game_draft import GameDraft
from hopbox.engine.phases import OrAsked, Phase
from hopbox.floor import moves
from hopbox.floor.paces import PACES, Pace

STILL_SECONDS = 1.2
SHORTEST_DANCE = 1.0  # after the call, such as when play has been resumed


def pace(draft: GameDraft[Any, Any]) -> Pace:
    return PACES[str(draft.values.get("pace", "normal"))]


def paced(seconds: float) -> Callable[[GameDraft[Any, Any]], float]:
    """A phase's length, which is `seconds` at the normal pace."""
    return lambda draft: seconds * pace(draft).factor


def move(draft: GameDraft[Any, Any], turn: int) -> str:
    """The way to travel in that turn. None comes again until all have been called."""
    order = moves.in_order(draft.chance("moves"), gentle=draft.values.get("pace") == "gentle")
    return order[turn % len(order)]


def music_seconds(draft: GameDraft[Any, Any], span: tuple[float, float] | None = None) -> float:
    """Nobody in the room can know when it will stop."""
    return draft.chance("music", round(draft.played, 3)).uniform(*(span or pace(draft).music))


def phases(then: OrAsked[str | None], seconds: OrAsked[float] = music_seconds) -> dict[str, Phase]:
    """Enter "dancing" to begin. `then` follows the freeze. Only the gentle pace has "warned"."""
    return {
        "dancing": Phase(
            seconds=seconds,
            after_call=SHORTEST_DANCE,
            then=lambda draft: "warned" if pace(draft).warning else "finding",
            music=True,
            moving=True,
        ),
        "warned": Phase(
            seconds=lambda draft: pace(draft).warning,
            after_call=None,
            then="finding",
            music=True,
            moving=True,
        ),
        "finding": Phase(
            seconds=lambda draft: pace(draft).finding,
            after_call=None,
            then="still",
            moving=True,
            counted=True,
        ),
        "still": Phase(seconds=STILL_SECONDS, after_call=None, then=then),
    }
