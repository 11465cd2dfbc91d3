"""The next state, while one input is being worked out."""

from typing import Any

from msgspec.structs import replace

from hopbox.play.messages import Change, Request
from hopbox.play.state import Overlay, State
from hopbox.scene import Event
from hopbox.scene.panel import Moved


class Draft:
    """Thrown away whole if the input is refused, so that nothing is ever half done."""

    def __init__(self, state: State, now: float) -> None:
        self.state = state
        self.now = now
        self.changes: list[Change] = []
        self.event: Event | None = None
        self.request: Request | None = None

    def set(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def remember(self, **preferences: Any) -> None:
        self.set(preferences=replace(self.state.preferences, **preferences))

    def open(self, overlay: Overlay) -> None:
        self.set(overlays=(*self.state.overlays, overlay))
        self.event = Moved()

    def swap(self, overlay: Overlay) -> None:
        self.back()
        self.open(overlay)

    def back(self) -> None:
        self.set(overlays=self.state.overlays[:-1])
        self.event = Moved()
