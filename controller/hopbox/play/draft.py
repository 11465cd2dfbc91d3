"""The next state, while one input is being worked out."""

from copy import copy

from hopbox.play.messages import Change, Request
from hopbox.play.mode import Mode, View
from hopbox.play.state import Preferences, State
from hopbox.scene import Event
from hopbox.scene.panel import Moved


class Draft:
    """Thrown away whole if the input is refused, so that nothing is ever half done."""

    def __init__(self, state: State, now: float) -> None:
        self.state = copy(state)
        self.state.now = self.now = now
        self.state.known_views = None
        self.changes: list[Change] = []
        self.event: Event | None = None
        self.request: Request | None = None

    @property
    def bottom(self) -> Mode:
        return self.state.modes[0]

    @bottom.setter
    def bottom(self, mode: Mode) -> None:
        self.state.modes = (mode, *self.state.modes[1:])

    def bottom_view(self) -> View:
        return self.bottom.view(self.state)

    def remember(self) -> Preferences:
        """The preferences, to be changed and then saved."""
        self.state.preferences = copy(self.state.preferences)
        return self.state.preferences

    def go_to(self, mode: Mode) -> None:
        """The home screen, a lobby or the game, with no menu open."""
        self.state.modes = (mode,)
        self.event = Moved()

    def open(self, mode: Mode) -> None:
        self.state.modes += (mode,)
        self.event = Moved()

    def swap(self, mode: Mode) -> None:
        self.back()
        self.open(mode)

    def back(self) -> None:
        self.state.modes = self.state.modes[:-1]
        self.event = Moved()
