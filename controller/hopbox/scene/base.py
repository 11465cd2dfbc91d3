"""The Scene, and the parts of it that every game shares."""

from typing import Literal

from msgspec import Struct

ANIMALS = ("Rabbit", "Owl", "Cat", "Dog", "Pig", "Panda")  # on keys 1 to 6

Value = bool | int | str


class Screen(Struct, frozen=True, tag_field="kind", tag=True):
    """What is on show until something changes it."""


class Event(Struct, frozen=True, tag_field="kind", tag=True):
    """What has just happened: the source of animations, tones and spoken calls."""


class Player(Struct, frozen=True):
    id: int  # stable through a game; people are shown `id + 1` when a name cannot be drawn
    name: str
    key: int | None  # the animal key, 1 to 6; most of a class has none
    members: tuple[str, ...] = ()  # the children in a team


class Option(Struct, frozen=True):
    name: str
    value: Value
    choices: tuple[Value, ...]


class Countdown(Struct, frozen=True):
    """Time running out, on the same monotonic clock as `Moment.at`."""

    ends_at: float
    seconds: float  # its whole length


class Moment(Struct, frozen=True):
    """The latest event. A new id ends the animation and cuts off the call of the one before."""

    id: int
    at: float
    event: Event


class Fault(Struct, frozen=True):
    """Something that the box is playing on without."""

    kind: Literal[
        "settings", "not-saving", "save-damaged", "save-newer", "stuck-key", "pin", "pages"
    ]
    detail: str = ""  # the setting's name, or the key: "1" to "6", "go", "stop", "undo"


class Version(Struct, frozen=True):
    """A page sends this back with each tap, so that a late tap does nothing."""

    boot: str
    question: int  # changes whenever GO would do something else
    revision: int  # changes whenever UNDO would take back something else


class Scene(Struct, frozen=True):
    screen: Screen
    hint: str  # what the next press does: a `hint.*` key in the catalogue
    moment: Moment
    version: Version
    mode: Literal["awake", "attract", "asleep"] = "awake"
    behind: Screen | None = None  # the game, lobby or home screen under a menu
    options: tuple[Option, ...] = ()  # those that can be changed now
    countdown: Countdown | None = None  # auto pace, or the hourglass
    time_limit: Countdown | None = None  # None while paused, too
    can_undo: bool = False
    die: Literal["serial", "built-in", "keyed"] = "built-in"
    faults: tuple[Fault, ...] = ()
    language: str = "en"
    volume: int = 3  # 1 to 5, or 0 when muted
    islands: tuple[str, ...] = ()  # the ten names; island n is `islands[n - 1]`
