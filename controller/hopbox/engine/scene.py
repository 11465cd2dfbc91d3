"""What the room should see and hear, in the game's terms.

The OLED, the lights, the buzzer, the voice and the pages are all views of a `Scene`. It holds
nothing that is hidden from the players, so the whole of it may be sent to a page.
"""

from typing import ClassVar, Literal

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.themes.theme import Theme

# A little faster than espeak-ng at the default speed, so the voice seldom waits for a line's time.
LETTERS_A_SECOND = 13

Value = bool | int | str
# True is dance music. The birthday song plays once, from its start.
Music = bool | Literal["calm", "birthday"]


class Place(Struct, frozen=True, omit_defaults=True):
    """A marker on the floor, as a game uses it. The lights, the pages and the kit draw this."""

    marker: int  # from 1
    colour: str  # as "#rrggbb"
    label: str = ""  # a key in the catalogue. With none, it has the theme's name and picture.
    icon: Icon | None = None
    aside: bool = False  # It lies beside the ring that the others make.


class Screen(Struct, frozen=True, tag_field="kind", tag=True):
    """What is on show until something changes it."""

    is_a_test: ClassVar[bool] = False  # It has the markers to itself, and is heard when muted.
    faults_shown: ClassVar[Literal["always", "now-and-then", "never"]] = "now-and-then"
    repeats_prompt: ClassVar[bool] = False  # as its reminder, in place of just the next press

    @property
    def racing(self) -> bool:
        """Whether a player is up against the clock, so that a notice or a call costs points."""
        return False

    @property
    def turns_pages(self) -> bool:
        """Whether the OLED shows it a part at a time."""
        return False


class Event(Struct, frozen=True, tag_field="kind", tag=True):
    """What has just happened: the source of animations, tones and spoken calls."""

    keeps_question: ClassVar[bool] = False  # GO still means what it meant before
    aside: ClassVar[bool] = False  # the game itself is as it was
    seconds_on_show: ClassVar[float] = 0.0  # of its own animation on the OLED
    frame_seconds: ClassVar[float | None] = None  # if the usual rate is too slow for that
    spoken_in_a_race: ClassVar[bool] = False
    # How long GO is ignored, so that a late press cannot skip what the room has not yet taken in.
    guard_seconds: ClassVar[float] = 0.0
    new_players: ClassVar[bool] = False  # so a page's tap that names a player is stale
    ends_a_run: ClassVar[bool] = False  # of presses, so the guard lasts until they have stopped


class DieRolled(Event, frozen=True):
    """The base of a game's roll. The die shows the face, and the box builds suspense first."""

    SUSPENSE_SECONDS: ClassVar[float] = 1.4
    RESULT_SECONDS: ClassVar[float] = 2.0

    face: int

    @property
    def secret_seconds(self) -> float:
        return self.SUSPENSE_SECONDS

    @property
    def seconds(self) -> float:
        """From the throw until the result has been seen."""
        return self.secret_seconds + self.RESULT_SECONDS


class Player(Struct, frozen=True):
    id: int  # stable through a game; people are shown `id + 1` when a name cannot be drawn
    name: str
    key: int | None  # the animal key, 1 to 6; most of a class has none
    members: tuple[str, ...] = ()  # the children in a team
    animal: str = ""  # their picture and colour: see `animals.look`
    own_name: bool = False  # a child who is called Cat, say, so that it is never translated
    own: tuple[tuple[str, Value], ...] = ()  # in a lobby: the options that they have changed
    children: tuple[str, ...] = ()  # the id of the child, or of each member; none for a mere key


class Option(Struct, frozen=True):
    name: str
    value: Value
    choices: tuple[Value, ...]


class Intent(Struct, frozen=True, tag_field="do", tag=str.lower):
    """Something asked of the box. Keys, pages and timers all end up as these."""

    # It answers the question on show, so a page's tap is stale once that has changed. Any other
    # intent names what it changes, and stays good.
    answers: ClassVar[bool] = False
    # What a page's tap does while the panel has a menu open over the game.
    under_a_menu: ClassVar[Literal["acts", "resumes", "waits"]] = "acts"
    undoable: ClassVar[bool] = True
    outlives: ClassVar[int] = 0  # an answer that stays good for so many further questions


class Action(Struct, frozen=True):
    """What a page may offer now."""

    intent: Intent
    label: str  # a key in the catalogue
    enabled: bool = True
    button: str | None = None  # the panel's key that does the same
    player: Player | None = None  # whom it is about; the button then has their name


class Slot(Struct, frozen=True):
    """A game or a break in a running order."""

    label: str  # a key in the catalogue
    icon: Icon


class Standing(Struct, frozen=True):
    player: Player
    score: int
    marks: tuple[int, ...] = ()  # the places that gave a stamp, or the score of each turn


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

    kind: str  # Its words are `fault.KIND` and `page.fault.KIND`. A device brings its own kinds.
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
    theme: Theme
    places: tuple[Place, ...]
    mode: Literal["awake", "attract", "asleep"] = "awake"
    glance: Moment | None = None  # a small event beside the moment, whose call goes on
    said: dict[str, int] = {}  # for each call with several wordings, the one that is next
    behind: Screen | None = None  # the game, lobby or home screen under a menu
    options: tuple[Option, ...] = ()  # those that can be changed now
    countdown: Countdown | None = None  # auto pace, or the hourglass
    time_limit: Countdown | None = None  # None while paused, too
    can_undo: bool = False
    die: Literal["serial", "built-in", "keyed"] = "built-in"
    faults: tuple[Fault, ...] = ()
    language: str = "en"
    volume: int = 3  # 1 to 5, or 0 when muted
    waits: bool = False  # for the press that `hint` names
    class_id: str = ""  # the group that the players are from
    on_paper: tuple[Player, ...] = ()  # those at a game with crayons, which has no players
    calm: bool = False  # nothing may flash
    held: bool = False  # auto pace is on, but waits for GO
    game: str | None = None  # the one whose lobby or play is on show
    actions: tuple[Action, ...] = ()
    agenda: tuple[Slot, ...] = ()  # in a lobby all that it holds; in play, what is now and next
    standings: tuple[Standing, ...] = ()  # of the game on show, in order of joining
    controls: dict[str, dict[int, str]] = {}  # what each model of USB control has been taught
    say_like: dict[str, str] = {}  # spellings for the voice, by name; no page is sent them
    guard_until: float | None = None  # until then, only UNDO and STOP are heeded
    music: Music = False  # It stops dead when this turns false, and later goes on from there.

    def place(self, marker: int) -> Place:
        return next(place for place in self.places if place.marker == marker)

    @property
    def ring(self) -> tuple[int, ...]:
        """The markers that the children travel round."""
        return tuple(place.marker for place in self.places if not place.aside)

    @property
    def face(self) -> int | None:
        """What the die shows, if this moment is a roll."""
        return self.moment.event.face if isinstance(self.moment.event, DieRolled) else None
