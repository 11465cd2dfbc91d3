"""What a game must provide to be played on the box."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct

from hopbox.play.desk import Desk, F, G
from hopbox.play.intents import Intent
from hopbox.play.messages import Face, Shuffled
from hopbox.play.state import Gathering, Overlay, Values
from hopbox.rules.base import Header, Join, Refusal, Rules, Step
from hopbox.rules.seating import Seat
from hopbox.scene import Countdown, Option, Player, Screen, Value
from hopbox.scene.panel import Standing, Winners
from hopbox.settings import Settings


class Preset(Struct, frozen=True):
    """A key on the home screen."""

    key: int
    name: str
    values: Values
    # What to expect until someone joins, for the likely minutes and "how to play".
    usual_players: int = 4
    usually_on_paper: bool = False


class Editor(Overlay, frozen=True):
    """Fixes one player's passport or scores on the panel. GO or STOP keeps it; UNDO drops it."""

    player: Player

    def show(self) -> tuple[Screen, str]:
        raise NotImplementedError

    def key(self, key: int) -> "Editor":
        raise NotImplementedError

    def intents(self) -> list[Intent]:
        raise NotImplementedError


class Host(ABC, Generic[G, F]):
    """Leads one kind of game. It keeps no state of its own: all of that is on the desk.

    The lobby, menus, joining and leaving, UNDO and saving are done for it.
    """

    rules: ClassVar[Rules[Any, Any]]
    flow: type[F]  # a Struct whose defaults suit any state of the game
    presets: ClassVar[tuple[Preset, ...]]
    choices: ClassVar[dict[str, tuple[Value, ...]]] = {}  # each option's values, in menu order
    most_players: ClassVar[int] = 6
    lobby_menu: ClassVar[tuple[str, ...]] = ()  # its own lines, after the options

    @abstractmethod
    def header(self, lobby: Gathering, settings: Settings) -> Header: ...

    @abstractmethod
    def minutes(self, lobby: Gathering, preset: Preset, settings: Settings) -> int: ...

    @abstractmethod
    def seats(self, game: G) -> Sequence[Seat]: ...

    @abstractmethod
    def act(self, desk: Desk[G, F], intent: Intent | Face | Shuffled) -> None:
        """Carry out an intent, or the answer to the desk's last request, or raise `Refusal`."""

    @abstractmethod
    def show(self, desk: Desk[G, F]) -> tuple[Screen, str]:
        """The screen, and the hint that names the next press."""

    def lesson(self, values: Values, *, on_paper: bool) -> str:
        return self.rules.name

    def on_paper(self, lobby: Gathering) -> bool:
        """Whether the game would start with no list of players."""
        return False

    def carry_on(self, desk: Desk[G, F]) -> None:
        """Called after every change, to do what needs no press."""

    def restarted(self, desk: Desk[G, F]) -> None:
        """Called when play resumes after the box was off."""

    def rewound(self, desk: Desk[G, F], later: F, undone: Sequence[Step]) -> None:
        """Called after an undo, with the flow and the steps that were taken back."""

    def countdown(self, desk: Desk[G, F]) -> Countdown | None:
        return None

    def countdown_ended(self, desk: Desk[G, F]) -> Intent | None:
        """Change the desk, or return the intent to carry out as if it had been pressed."""
        return None

    def time_limit(self, desk: Desk[G, F]) -> Countdown | None:
        """When this ends, the host is given `Call("time")`."""
        return None

    def may_pause(self, desk: Desk[G, F]) -> bool:
        """If not, STOP comes to `act` as `Pause`."""
        return True

    def takes_repeats(self, desk: Desk[G, F], button: str) -> bool:
        """Whether this key, pressed twice quickly, means two presses."""
        return False

    def wants_roll(self, desk: Desk[G, F]) -> bool:
        return False

    def uses_thrown_die(self, desk: Desk[G, F]) -> bool:
        return False

    def why_sealed(self, desk: Desk[G, F]) -> str:
        """The refusal for an UNDO that would reach back past `desk.seal()`."""
        return "no-undo"

    def asking(self, desk: Desk[G, F]) -> int | None:
        return None

    def progress(self, game: G) -> int | None:
        """The roll or turn that the paused screen names after a restart."""
        return None

    def options(self, desk: Desk[G, F]) -> tuple[Option, ...]:
        """Those that can be changed in mid-game. A change comes to `act` as `Choose`."""
        return ()

    def menu(self, desk: Desk[G, F]) -> tuple[str, ...]:
        """The game's own lines in the pause menu."""
        may_join = Join in self.rules.steps and not self.rules.is_over(desk.game)
        return ("players",) if may_join else ()

    def editor(self, desk: Desk[G, F], player: Player) -> Editor:
        raise Refusal("not-now")

    def players(self, desk: Desk[G, F]) -> list[Player]:
        seats = enumerate(self.seats(desk.game))
        return [desk.player(seat, who) for seat, who in seats if not who.left]

    def name_of(self, game: G, seat: int) -> str:
        seats = self.seats(game)
        if not 0 <= seat < len(seats):
            raise Refusal("unknown-player")
        return seats[seat].name

    def winners(self, desk: Desk[G, F]) -> Winners:
        rows = list(zip(self.players(desk), self.rules.results(desk.game), strict=True))
        best_first = sorted(rows, key=lambda pair: (-pair[1].won, -pair[1].score))
        return Winners(
            self.rules.name,
            tuple(player for player, row in rows if row.won),
            tuple(Standing(player, row.score) for player, row in best_first),
        )
