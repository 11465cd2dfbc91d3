"""What a game must provide to be played on the box."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import rules
from hopbox.engine.company import Gathering
from hopbox.engine.events import Ended, Resumed
from hopbox.engine.game import Game, Setup
from hopbox.engine.game_draft import F, G, GameDraft
from hopbox.engine.intents import AboutPlayers, CardTapped, EndGame, Go
from hopbox.engine.phases import Phase, PhaseOver, worked_out
from hopbox.engine.rules import Header, Step
from hopbox.engine.scene import Action, Intent, Slot
from hopbox.engine.state import Line, Timer, View
from hopbox.settings import Settings


class Begin(Intent, frozen=True):
    """The first intent of every game."""

    undoable = False

    guided: bool = False
    briefly: bool = False  # the children know the game, so it needs little explaining
    star: bool = False  # the birthday child is to be made much of


class NoFlow(Struct, frozen=True):
    """For a host that has nothing to keep in mind."""


class LobbyView(Struct, frozen=True):
    lesson: str = ""  # the `lesson.*` that the hourglass tells
    paper: bool = False  # the game would start with no list of players
    menu: tuple[Line, ...] = ()  # its own lines, after the options
    tour: Line | None = None  # of its pictures, which the hourglass gives until they are seen
    agenda: tuple[Slot, ...] = ()  # the games and breaks that it holds
    journey: int | None = None  # how far the class has come


class Host(ABC, Generic[G, F]):
    """Leads one kind of game. It keeps no state of its own: all of that is in the draft.

    The lobby, menus, UNDO and saving are done for it. UNDO takes back one call of `act`.
    """

    flow: type[F]  # what it keeps in mind beyond the rules: a Struct whose defaults always suit
    phases: Mapping[str, Phase] = {}  # by their names; `draft.enter` begins one
    undo_holds = True  # After an UNDO, a game with timers or phases waits for GO.

    @abstractmethod
    def start(self, setup: Setup, settings: Settings) -> Header:
        """The first line of the record."""

    @abstractmethod
    def view(self, draft: GameDraft[G, F]) -> View: ...

    def act(self, draft: GameDraft[G, F], intent: Intent) -> None:
        """Carry out an intent, or raise `Refusal`. Pass on to this what is not the game's own."""
        match intent:
            case _ if isinstance(intent, AboutPlayers):
                _change_players(draft, intent)
            case Go() if draft.phase:
                draft.move_on()
            case EndGame():
                draft.do(rules.End())
                draft.event = Ended()
            case Begin() | CardTapped():
                pass
            case _:
                raise Refusal("not-now")

    def after_undo(self, draft: GameDraft[G, F], later: F, undone: Sequence[Step]) -> None:
        """Called with the flow and the steps that were taken back."""

    def play_on(self, draft: GameDraft[G, F]) -> None:
        """Called at the GO that ends the wait after an UNDO."""
        draft.start_over()

    def after_phase(self, draft: GameDraft[G, F]) -> None:
        """Called when a phase has run out, and the next has begun."""

    def resume(self, draft: GameDraft[G, F]) -> None:
        """Called when play goes on after the box was off."""

    def before_leaving(self, draft: GameDraft[G, F]) -> None:
        """Called when a voyage moves on from the game, which may not have come to its end."""

    def lobby(self, setup: Setup) -> LobbyView:
        return LobbyView(lesson=setup.preset.name)


def play(host: Host[G, F], draft: GameDraft[G, F], intent: Intent) -> None:
    """`Host.act`, but for what the engine does for every game."""
    if isinstance(intent, PhaseOver):
        draft.move_on()
        host.after_phase(draft)
    elif isinstance(intent, Go) and draft.held:
        draft.held, draft.event = False, Resumed()
        host.play_on(draft)
    else:
        host.act(draft, intent)
    if draft.rules.is_over(draft.game):
        draft.in_phase, draft.held = None, False


def look_at(host: Host[G, F], draft: GameDraft[G, F]) -> View:
    """`Host.view`, with what its phase and an UNDO's hold add."""
    view = host.view(draft)
    if draft.held:
        go = Action(Go(), "action.resume", button="go")
        others = (action for action in view.actions if action.button != "go")
        still = replace(view, countdown=None, music=False, moving=False, runs_itself=False)
        return replace(still, hint="held", actions=(go, *others), held=True)
    if not draft.phase:
        return view
    phase, ends = host.phases[draft.phase], draft.phase_ends()
    return replace(
        view,
        timers=(*view.timers, Timer(ends.ends_at, PhaseOver())) if ends else view.timers,
        countdown=ends if phase.counted else view.countdown,
        music=view.music or phase.music,
        moving=view.moving or phase.moving,
        runs_itself=view.runs_itself or not worked_out(phase.waits, draft),
    )


def take_back(host: Host[G, F], draft: GameDraft[G, F], later: F, undone: Sequence[Step]) -> None:
    """`Host.after_undo`. A timer that has been undone is still due, and would fire again."""
    host.after_undo(draft, later, undone)
    draft.held, draft.call_ended_at = False, draft.now
    if host.undo_holds and not draft.request and not draft.rules.is_over(draft.game):
        draft.held = bool(draft.phase or host.view(draft).timers)


def host_of(game: Game) -> Host[Any, Any]:
    host: Host[Any, Any] = import_module(f"{game.package}.host").HOST
    return host


def _change_players(draft: GameDraft[Any, Any], intent: AboutPlayers) -> None:
    """The change is worked out as in a lobby, and then written in the record as steps."""
    seats = draft.rules.seats(draft.game)
    if not seats and draft.company.crayons:
        _change_those_on_paper(draft, intent)
        return
    before = {player.id: player for player in draft.players()}
    gone = [draft.player(seat) for seat in range(len(seats)) if seat not in before]
    after = Gathering([*before.values()], draft.company, draft.register, len(seats), gone)
    draft.event = after.take(intent, draft.now)
    for seat in before.keys() - after.players.keys():
        draft.do(rules.Leave(before[seat].name))
    for seat, player in after.players.items():
        old = before.get(seat)
        if old is None:
            draft.do(rules.Join(player.name, player.animal, player.own_name))
            if player.key and seat not in draft.keys.values():
                draft.keys = {**draft.keys, player.key: seat}
        elif player.name != old.name:
            draft.do(rules.Rename(old.name, player.name))
        if old and player.members != old.members:
            draft.do(rules.Team(player.name, player.members))
    children = {seat: each.children for seat, each in after.players.items() if each.children}
    draft.company = replace(after.company, seats=draft.company.seats | children)


def _change_those_on_paper(draft: GameDraft[Any, Any], intent: AboutPlayers) -> None:
    before = draft.company.on_paper
    next_id = max((player.id + 1 for player in before), default=0)
    after = Gathering(before, draft.company, draft.register, next_id)
    draft.event = after.take(intent, draft.now)
    draft.company = replace(after.company, on_paper=tuple(after.players.values()))
