"""Everything that the box knows."""

from typing import Any, Literal

from msgspec import Struct

from hopbox.rules.base import Step
from hopbox.scene import Fault, Moment, Player, Value
from hopbox.settings import Settings

Values = dict[str, Value]
Keys = dict[int, int]  # animal key: the player's seat


class Preferences(Struct, frozen=True):
    """What the box remembers between games. Stored as JSON, so each field keeps its default."""

    language: str = "en"
    volume: int = 4
    sound: bool = True
    pages: bool | None = None  # None until the menu overrides the setting
    options: dict[str, Values] = {}  # for each home key's preset
    best: dict[str, int] = {}
    pictures_seen: bool = False
    class_list: tuple[str, ...] = ()


class Clock(Struct, frozen=True):
    """The time played, which stands still in menus and while the box is off."""

    played: float = 0.0
    since: float | None = None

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


class Gathering(Struct, frozen=True):
    """Who is in the lobby."""

    preset: str
    values: Values
    players: tuple[Player, ...] = ()
    earlier: tuple[tuple[Player, ...], ...] = ()  # for UNDO
    next_id: int = 0
    from_game: bool = False  # UNDO leads back to a game, not to the home screen


class Overlay(Struct, frozen=True):
    """A menu or the like, which lies over the home screen, the lobby or the paused game."""


class State(Struct, frozen=True):
    settings: Settings
    boot: str
    languages: tuple[str, ...]
    preferences: Preferences
    moment: Moment
    touched_at: float
    place: Literal["home", "lobby", "game"] = "home"
    lobby: Gathering | None = None
    session: Session | None = None  # kept at home and in the lobby, so that UNDO can return to it
    previous: Session | None = None  # likewise, until the new game's first step
    overlays: tuple[Overlay, ...] = ()
    mode: Literal["awake", "attract", "asleep"] = "awake"
    call_ended_at: float | None = None  # of the present moment
    question: int = 0
    revision: int = 0
    players_since: int = 0  # the question from which player ids have meant the present players
    last_press: tuple[str, float] = ("", 0.0)
    taps: tuple[str, ...] = ()  # the latest ids
    faults: tuple[Fault, ...] = ()
    serial_die: bool = False

    @property
    def in_play(self) -> Session | None:
        return self.session if self.place == "game" else None

    @property
    def pages_on(self) -> bool:
        chosen = self.preferences.pages
        return self.settings.pages.on if chosen is None else chosen
