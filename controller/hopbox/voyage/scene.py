"""A voyage's own screen and events. All the rest is a game's, or a `Cue`."""

from hopbox.common.icons import Icon
from hopbox.engine.events import Winners
from hopbox.engine.scene import Event, Player


class Landed(Winners, frozen=True, kw_only=True, tag="Winners"):
    """The end, at which nobody has won. The pages tell it from a game's by its `crew`."""

    picture: Icon
    crew: tuple[Player, ...]
    star: Player | None  # the birthday child


class Promised(Event, frozen=True):
    """The host's wish will be granted."""

    keeps_question = True

    wish: str  # "again" or "more-time"
