"""A mode takes the keys and says what is on show. Modes lie in a stack.

At the bottom is the home screen, a lobby or a game. Menus and editors open on top of that.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from hopbox.scene import Action, Countdown, Intent, Music, Option, Player, Screen, Standing, Value
from hopbox.scene.panel import Lobby

if TYPE_CHECKING:
    from hopbox.play.draft import Draft
    from hopbox.play.state import State


class Mode(Struct, frozen=True):
    name: ClassVar[str] = "menu"  # what `/api/state` calls it
    takes: ClassVar[tuple[type[Intent], ...]] = ()  # from a page; its other taps go beneath a menu

    def handle(self, draft: "Draft", intent: Intent) -> None:
        """Carry the intent out, or raise `Refusal`."""
        raise NotImplementedError

    def view(self, state: "State") -> "View":
        raise NotImplementedError

    def after_a_tap(self) -> "Mode | None":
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

    does: Mode | Intent | Callable[["Draft"], None]
    label: str = ""
    player: Player | None = None
    value: Value | None = None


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

    # Only a game sets these.
    wants_roll: bool = False  # a shake of the die would count
    thrown_die: bool = False  # the players throw their own
    asking: int | None = None  # the island that the box is asking about
    progress: tuple[str, int] | None = None  # "roll" or "turn", and which: named after a restart
    music: Music = False
    moving: bool = False  # the players are told to move, once any roll has been shown
    runs_itself: bool = False  # it needs no press, so the box stays awake for it
    held: bool = False  # auto pace is on, but waits for GO, and the clock stands still
    takes_stop: bool = False  # STOP goes to the host, and does not open the menu
    unplayed: bool = False  # its steps so far only set it up, so UNDO may return to the game before
    why_no_undo: str = "no-undo"  # the refusal for an UNDO that would reach back past a seal

    # The box adds these to a game's view.
    game: str | None = None
    standings: tuple[Standing, ...] = ()
    can_undo: bool = False

    @property
    def waits(self) -> bool:
        """Whether nothing will happen until someone presses, but for the time running out."""
        limit = self.time_limit and self.time_limit.ends_at
        return not self.runs_itself and all(timer.at == limit for timer in self.timers)

    @property
    def players(self) -> tuple[Player, ...]:
        """Of the lobby or the game."""
        if isinstance(self.screen, Lobby):
            return self.screen.players
        return tuple(standing.player for standing in self.standings)
