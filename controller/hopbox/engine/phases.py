"""The timed parts of a game. A host declares them, and the engine runs them.

A phase is saved and undone with its game, and stands still while the game is paused. After an UNDO
the box waits for GO, and then plays the phase from its start.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from hopbox.engine.scene import Event, Intent, Music

T = TypeVar("T")
# A value, or a function that works it out from the `GameDraft`.
OrAsked: TypeAlias = Callable[[Any], T] | T


class Phase(Struct, frozen=True, kw_only=True):
    # The next phase. A function may also do steps, and gives None if it has moved on by itself.
    then: OrAsked[str | None]
    seconds: OrAsked[float] = 0.0  # the least that it lasts
    # It also lasts until this long after the voice has finished. None does not wait for the voice.
    after_call: OrAsked[float | None] = 0.0
    begin: Callable[[Any], None] | None = None  # is given the draft, and may do steps
    waits: OrAsked[bool] = False  # so only GO ends it
    music: Music = False
    moving: bool = False  # the players are told to move
    counted: bool = False  # the room sees its seconds run down


class InPhase(Struct, frozen=True, array_like=True):
    """Its times are on the clock of time played."""

    name: str
    began: float
    seconds: float


class PhaseBegun(Event, frozen=True):
    guard_seconds = 1.0

    name: str


class PhaseOver(Intent, frozen=True):
    """Its time has come. UNDO stops at it only if it has added to the record."""

    undoable = False


def worked_out(value: OrAsked[T], draft: object) -> T:
    return value(draft) if callable(value) else value
