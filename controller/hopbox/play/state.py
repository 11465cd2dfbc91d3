"""Everything that the box knows."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct

from hopbox.play.game import Games, Values
from hopbox.play.mode import Mode, Timer, View
from hopbox.results import USUAL_THEME
from hopbox.rules.base import Step
from hopbox.scene import Fault, Moment, Theme
from hopbox.scene.wifi import Wifi
from hopbox.settings import Settings

Keys = dict[int, int]  # animal key: the player's seat


class Card(Struct, frozen=True, omit_defaults=True):
    """Whom a card or wristband stands for."""

    animal: str
    name: str = ""  # once it is tied to a child
    class_id: str = ""  # since another class may have a child of that name


class Child(Struct, frozen=True):
    name: str  # with its "(2)"
    animal: str


class SchoolClass(Struct, frozen=True):
    name: str
    children: tuple[Child, ...]


class Preferences(Struct):
    """What the box remembers between games. Stored as JSON, so each field keeps its default."""

    language: str = "en"
    volume: int = 4
    sound: bool = True
    calm: bool = False
    pages: bool | None = None  # None until the menu overrides the setting
    options: dict[str, Values] = {}  # for each home key's preset
    best: dict[str, int] = {}
    pictures_seen: bool = False
    class_list: tuple[str, ...] = ()  # the latest that was played with
    classes: dict[str, SchoolClass] = {}  # by their ids
    theme: str = USUAL_THEME  # its id
    themes: dict[str, Theme] = {}  # the owner's own, by id
    old_themes: tuple[str, ...] = ()  # those of them that have been replaced or deleted
    controls: dict[str, dict[int, str]] = {}  # for each model of USB control, its keys' buttons
    cards: dict[str, Card] = {}  # by their codes, the oldest first


class Clock(Struct, frozen=True):
    """The time played, which stands still in menus, while an UNDO holds play, and when off."""

    played: float = 0.0
    since: float | None = None  # when it was last saved; None while it stands still

    def read(self, now: float) -> float:
        return self.played if self.since is None else self.played + now - self.since


class Session(Struct, frozen=True):
    """A game being hosted."""

    name: str
    preset: str
    game: Any  # the rules' state
    flow: Any  # the host's own state, such as the open question; UNDO restores it
    keys: Keys
    values: Values  # the options that it was started with
    owed: tuple[Step, ...] = ()  # undone steps that must come again, the next one first
    clock: Clock = Clock()
    draws: int = 0  # rolls and shuffles used, counting on from the game before
    undoable: int = 0  # how many presses UNDO can take back
    sealed: bool = False  # what lies before those cannot be undone
    interrupted: bool = False  # the box was restarted, and play has not resumed yet
    undoable_at_restart: int = 0


class State(Struct):
    """Only a `Draft` changes one, and only its own copy."""

    settings: Settings
    games: Games
    shipped_themes: Callable[[str], Mapping[str, Theme]]  # in a language
    boot: str
    languages: tuple[str, ...]
    preferences: Preferences
    moment: Moment
    now: float  # the time of the latest input
    touched_at: float
    modes: tuple[Mode, ...]  # the topmost last
    session: Session | None = None  # kept at home and in the lobby, so that UNDO can return to it
    previous: Session | None = None  # likewise, until the new game's first step
    alertness: Literal["awake", "attract", "asleep"] = "awake"
    call_ended_at: float | None = None  # of the present moment
    question: int = 0
    revision: int = 0
    players_since: int = 0  # the question from which player ids have meant the present players
    last_press: tuple[str, float] = ("", 0.0)
    held_back_at: float = 0.0  # the latest press that came too soon
    taps: tuple[str, ...] = ()  # the latest ids
    fired: tuple[Timer, ...] = ()  # timers that have had their turn, and are still listed
    new_in_class: tuple[str, ...] = ()  # added by a press that UNDO could take back
    before_class_edits: tuple[Preferences, ...] = ()  # the latest last
    faults: tuple[Fault, ...] = ()
    serial_die: bool = False
    wifi: Wifi | None = None  # the box's own; None where nothing could switch it
    known_views: tuple[View, View] | None = None

    @property
    def place(self) -> str:
        """The mode at the bottom: "home", "lobby" or "game"."""
        return self.modes[0].name

    @property
    def in_menu(self) -> bool:
        return len(self.modes) > 1

    @property
    def in_play(self) -> Session | None:
        return self.session if self.place == "game" else None

    @property
    def clock_runs(self) -> bool:
        session = self.in_play
        if session is None or self.is_over(session):
            return False
        return self.alertness == "awake" and not self.in_menu

    def is_over(self, session: Session) -> bool:
        return self.games[session.name].rules.is_over(session.game)

    @property
    def views(self) -> tuple[View, View]:
        """The bottom mode's and the top one's, worked out once for each finished state."""
        if self.known_views is None:
            bottom = self.modes[0].view(self)
            self.known_views = bottom, self.modes[-1].view(self) if self.in_menu else bottom
        return self.known_views

    @property
    def pages_on(self) -> bool:
        chosen = self.preferences.pages
        return self.settings.pages.on if chosen is None else chosen
