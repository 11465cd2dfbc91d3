"""What passes between the pure flow and the daemon: inputs, requests and changes to save."""

from typing import Any, Literal

from msgspec import Struct, field

from hopbox.engine.game import Company, Values
from hopbox.engine.intents import Tap
from hopbox.engine.phases import InPhase
from hopbox.engine.results import Result
from hopbox.engine.rules import Header, Step
from hopbox.engine.saved import Keys, Preferences, Session
from hopbox.engine.scene import Fault, Intent
from hopbox.people.register import Edit

# "unknown" until the box has been asked, and where it has no Wi-Fi that it could switch.
# "other" is off, on a box whose owner has given it another network.
Wifi = Literal["unknown", "off", "other", "starting", "on", "stopping"]
# "occupied": the board has somebody else's program, which was left as it is.
Flashed = Literal["ready", "no-board", "several", "occupied", "failed"]


class Mark(Struct, frozen=True):
    """An undo boundary: what to restore, besides taking back the steps that follow it."""

    keys: Keys
    flow: Any
    values: Values | None = None  # only if the press changed them
    phase: InPhase | None = None
    company: Company | None = None  # likewise
    edits: tuple[Edit, ...] = ()  # those that it made to the groups


class NewGame(Struct, frozen=True):
    name: str
    preset: str
    header: Header


class Rewind(Struct, frozen=True):
    """Forget the latest mark and every step after it."""


class DropGame(Struct, frozen=True):
    """Forget the latest game, which had not begun."""


class MakeCurrent(Struct, frozen=True):
    """Make an earlier game the current one. The one that it replaces is kept."""

    game_id: int


class EraseAll(Struct, frozen=True):
    pass


Change = NewGame | Mark | Step | Rewind | DropGame | MakeCurrent | EraseAll


class Unfinished(Struct, frozen=True):
    """A game that was set aside, and can be resumed."""

    id: int
    preset: str
    date: str  # YYYY-MM-DD
    players: int
    result: Result | None = None  # for who played


class Saved(Struct, frozen=True):
    """What outlives a restart."""

    preferences: Preferences = field(default_factory=Preferences)
    session: Session | None = None
    in_play: bool = False
    # The store fills this in as it loads, and ignores it in a commit.
    previous: Session | None = None  # the game that `DropGame` would make current again


class Press(Struct, frozen=True):
    button: str  # "1" to "6", "go", "stop", "undo" or "hourglass"
    steps: bool = False  # a STOP from a control with no number keys, which steps through a menu


class Scan(Struct, frozen=True):
    """A card, wristband or printed code at the card reader."""

    code: str


class Stroke(Struct, frozen=True):
    """A key of a USB control that has no meaning yet, or that is being taught."""

    control: str  # its model
    key: int
    usual: str | None  # the button that it is on a control that was never taught


class HeldAtStart(Struct, frozen=True):
    """The buttons that were down as the box came on."""

    buttons: frozenset[str]


class Tick(Struct, frozen=True):
    """The time that `react.due` named has come."""


class CallEnded(Struct, frozen=True):
    moment: int


class Shaken(Struct, frozen=True):
    question: int  # the one that the die was armed for
    face: int


class DieLinked(Struct, frozen=True):
    linked: bool


class DieFlashed(Struct, frozen=True):
    result: Flashed


class FaultChanged(Struct, frozen=True):
    fault: Fault
    present: bool


class WifiChanged(Struct, frozen=True):
    wifi: Wifi


class Face(Intent, frozen=True):
    face: int
    serial: bool


class Shuffled(Intent, frozen=True):
    undoable = False  # UNDO takes it back together with the press that asked for it

    order: tuple[int, ...]


class Recalled(Struct, frozen=True):
    mark: Mark
    game: Any
    undone: tuple[Step, ...]


class Reloaded(Struct, frozen=True):
    """A save that could not be read has come back, and this is all that the box now holds."""

    saved: Saved
    afresh: bool = False  # a backup has replaced it all, so nothing on show goes on


class Listed(Struct, frozen=True):
    games: tuple[Unfinished, ...]


class Found(Struct, frozen=True):
    game_id: int
    session: Session | None


class PowerOffFailed(Intent, frozen=True):
    pass


class PlayedThemes(Struct, frozen=True):
    ids: frozenset[str]


class EraseFailed(Struct, frozen=True):
    pass


Reply = Face | Shuffled | Recalled | Listed | Found | PlayedThemes | PowerOffFailed
Input = (
    Press
    | Scan
    | Stroke
    | Tap
    | HeldAtStart
    | Tick
    | CallEnded
    | Shaken
    | DieLinked
    | DieFlashed
    | FaultChanged
    | WifiChanged
    | Reloaded
    | EraseFailed
    | Reply
)


class RollDie(Struct, frozen=True):
    """Answered by a `Face`."""


class Shuffle(Struct, frozen=True):
    """Answered by `Shuffled`: the numbers from 1 to `count`."""

    count: int


class Recall(Struct, frozen=True):
    """Answered by `Recalled`: the game as it was at the latest mark."""


class ListUnfinished(Struct, frozen=True):
    """Answered by `Listed`."""


class Find(Struct, frozen=True):
    """Answered by `Found`: an earlier game, or with no id the latest that was left unfinished."""

    game_id: int | None


class ListThemes(Struct, frozen=True):
    """Answered by `PlayedThemes`: those that the kept games have."""


class PowerOff(Struct, frozen=True):
    """Answered only if it fails."""


# The daemon answers a request before it takes any other input, so an answer is never stale.
Request = RollDie | Shuffle | Recall | ListUnfinished | Find | ListThemes | PowerOff
