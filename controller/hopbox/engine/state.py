"""Everything that the box knows, and the modes that change it and say what is on show.

Modes lie in a stack. At the bottom is the home screen, a lobby or a game, and menus open on top.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import ClassVar, Literal, Protocol

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.engine.events import Moved
from hopbox.engine.game import Games
from hopbox.engine.messages import Change, Input, Press, Request, Saved, Stroke, Wifi
from hopbox.engine.saved import Preferences, Session
from hopbox.engine.scene import (
    Action,
    Countdown,
    Event,
    Fault,
    Intent,
    Moment,
    Music,
    Option,
    Place,
    Player,
    Screen,
    Slot,
    Standing,
    Value,
)
from hopbox.people.groups import Group
from hopbox.people.register import Edit
from hopbox.settings import Settings


class Mode(Struct, frozen=True):
    name: ClassVar[str] = "menu"  # what `/api/state` calls it
    takes: ClassVar[tuple[type[Intent], ...]] = ()  # from a page; its other taps go beneath a menu

    def handle(self, draft: Draft, intent: Intent) -> None:
        """Carry the intent out, or raise `Refusal`."""
        raise NotImplementedError

    def view(self, state: State) -> View:
        raise NotImplementedError

    def after_a_tap(self) -> Mode | None:
        """What is left of it once a page has changed things beneath it."""
        return self


class Timer(Struct, frozen=True):
    """At that time the mode is given the intent, once."""

    at: float
    intent: Intent


class Line(Struct, frozen=True):
    """A line of a menu: a `menu.*` label, or else a player, and perhaps a value.

    It opens a mode, hands an intent to the game or lobby beneath, or calls a function.
    """

    does: Mode | Intent | Callable[[Draft], None]
    label: str = ""
    player: Player | None = None
    value: Value | None = None
    icon: Icon | None = None  # for those who cannot read; the box's own labels have theirs
    who: tuple[Player, ...] = ()  # named before the label, such as those who played that game


class View(Struct, frozen=True):
    screen: Screen
    hint: str  # names the next press: a `hint.*` key in the catalogue
    actions: tuple[Action, ...] = ()  # for the pages
    timers: tuple[Timer, ...] = ()
    options: tuple[Option, ...] = ()  # those that can be changed now, by `Choose`
    menu: tuple[Line, ...] = ()  # its own lines in the menu that STOP opens
    countdown: Countdown | None = None
    time_limit: Countdown | None = None
    repeats: tuple[str, ...] = ()  # the keys that, pressed twice quickly, mean two presses
    lesson: str = ""  # the `lesson.*` that "How to play" tells
    players: tuple[Player, ...] = ()  # of the lobby or the game
    class_id: str = ""  # the group that they are from
    places: tuple[Place, ...] = ()  # the markers in use
    agenda: tuple[Slot, ...] = ()

    # Only a game sets these.
    wants_roll: bool = False  # a shake of the die would count
    thrown_die: bool = False  # the players throw their own
    asking: int | None = None  # the place that the box is asking about
    progress: tuple[str, int] | None = None  # "roll" or "turn", and which: named after a restart
    music: Music = False
    moving: bool = False  # the players are told to move, once any roll has been shown
    runs_itself: bool = False  # it needs no press, so the box stays awake for it
    held: bool = False  # auto pace is on, but waits for GO, and the clock stands still
    takes_stop: bool = False  # STOP goes to the host, and does not open the menu
    unplayed: bool = False  # its steps so far only set it up, so UNDO may return to the game before
    final: bool = False  # once it is over, GO leads home and not to another game of it
    why_no_undo: str = "no-undo"  # the refusal for an UNDO that would reach back past a seal

    # The box adds these to a game's view.
    game: str | None = None
    standings: tuple[Standing, ...] = ()
    on_paper: tuple[Player, ...] = ()
    can_undo: bool = False

    @property
    def waits(self) -> bool:
        """Whether nothing will happen until someone presses, but for the time running out."""
        limit = self.time_limit and self.time_limit.ends_at
        return not self.runs_itself and all(timer.at == limit for timer in self.timers)


class State(Struct):
    """Only a `Draft` changes one, and only its own copy."""

    settings: Settings
    games: Games
    router: Router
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
    glance: Moment | None = None
    said: dict[str, int] = {}  # as in the preferences, where it is saved after each game
    seed: int = 0  # from the daemon, for each new game's chance
    question: int = 0
    revision: int = 0
    players_since: int = 0  # the question from which player ids have meant the present players
    last_press: tuple[str, float] = ("", 0.0)
    held_back_at: float = 0.0  # the latest press that came too soon
    taps: tuple[str, ...] = ()  # the latest ids
    fired: tuple[Timer, ...] = ()  # timers that have had their turn, and are still listed
    class_edits: dict[str, tuple[Edit, ...]] = {}  # for the pages' Undo, by the ids that they gave
    expected: tuple[str, ...] = ()  # guests who have just been listed, for the next lobby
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


class Draft:
    """Thrown away whole if the input is refused, so that nothing is ever half done."""

    def __init__(self, state: State, now: float) -> None:
        self.state = copy(state)
        self.state.now = self.now = now
        self.state.known_views = None
        self.changes: list[Change] = []
        self.event: Event | None = None
        self.glance: Event | None = None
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

    def keep_groups(self, groups: dict[str, Group]) -> None:
        if groups is not self.state.preferences.groups:
            self.remember().groups = groups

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


class Router(Protocol):
    """The way from the engine to the panel's modes, and from one of them back to another."""

    def as_press(self, state: State, stroke: Stroke) -> Press | Stroke:
        """The button that a USB control's key means now, if it means one."""

    def take(self, before: State, draft: Draft, given: Input) -> None:
        """Hand an input that the engine has no use for to the mode that it is meant for."""

    def follow(self, before: State, draft: Draft) -> None:
        """Called after each input that was not refused."""

    def load(self, draft: Draft, saved: Saved) -> None:
        """Show what a save holds."""

    def go_home(self, draft: Draft) -> None: ...

    def return_to_game(self, draft: Draft) -> None: ...

    def play_again(self, draft: Draft, *, taking_back: bool = False) -> None:
        """The lobby, with the players of the game on show. `taking_back` drops that game."""
