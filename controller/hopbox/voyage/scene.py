"""A voyage's own screen and events. All the rest is a game's, or a `Cue`."""

from hopbox.engine.events import Winners
from hopbox.engine.scene import Event


class Landed(Winners, frozen=True, tag="Winners"):
    """The end. The pages show it as they do any game's."""


class Promised(Event, frozen=True):
    """The host's wish will be granted."""

    keeps_question = True

    wish: str  # "again" or "more-time"
