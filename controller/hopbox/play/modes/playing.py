"""A game on show, from its start to its winner."""

from msgspec.structs import replace

from hopbox.play import sessions
from hopbox.play.draft import Draft
from hopbox.play.game import Setup
from hopbox.play.host import Begin
from hopbox.play.intents import Choose, Go, Pause, Undo
from hopbox.play.messages import DropGame, Face, NewGame, Shuffled
from hopbox.play.mode import Mode, View
from hopbox.play.modes import game_menus, lobby
from hopbox.play.options import check_choice
from hopbox.play.state import Clock, Session, State
from hopbox.rules.base import Refusal
from hopbox.scene import Action, Intent
from hopbox.scene.panel import Begun, Corrected, Paused


class Playing(Mode, frozen=True):
    name = "game"

    def handle(self, draft: Draft, intent: Intent) -> None:
        session = sessions.current(draft.state)
        over = draft.state.is_over(session)
        match intent:
            case Pause() if over:
                draft.open(game_menus.GameOverMenu())
            case Pause() if not draft.bottom_view().takes_stop:
                draft.open(game_menus.PauseMenu())
                draft.event = Paused()
            case Undo() if not _undoes_start(draft.state, draft.bottom_view()):
                sessions.ask_to_undo(draft)
            case Undo():
                _take_back_start(draft)
            case Go() if over:
                _play_again(draft)
            case Choose(option, value):
                check_choice(draft.bottom_view().options, option, value)
                sessions.act(draft, intent)
                draft.event = Corrected()
            case Face() | Shuffled():
                draft.state.session = replace(session, draws=session.draws + 1)
                sessions.act(draft, intent)
            case _:
                sessions.act(draft, intent)

    def view(self, state: State) -> View:
        session = sessions.current(state)
        host, game_draft = sessions.look(state)
        view = host.view(game_draft)
        if state.is_over(session):
            actions = [Action(Go(), "action.play-again", button="go")]
        else:
            actions = list(view.actions or [Action(Go(), "action.go", button="go")])
            if not view.screen.racing:
                actions.append(Action(Pause(), "action.pause", button="stop"))
        for line in view.menu:
            if isinstance(line.does, Intent):
                actions.append(Action(line.does, f"menu.{line.label}"))
        view = replace(
            view,
            actions=tuple(actions),
            game=session.name,
            standings=game_draft.standings(),
            can_undo=session.undoable > 0 or _undoes_start(state, view),
        )
        if state.clock_runs:
            return replace(view, timers=(), time_limit=None) if view.held else view
        return replace(
            view,
            timers=(),
            countdown=None,
            time_limit=None,
            wants_roll=False,
            music=False,
            moving=False,
        )


def start(draft: Draft, setup: Setup, *, guided: bool = False) -> None:
    state = draft.state
    game = state.games.find_preset(setup.preset.name)[1]
    header = replace(
        game.host.start(setup, state.settings),
        teams={player.name: player.members for player in setup.players if player.members},
        animals={player.name: player.animal for player in setup.players if player.animal},
        own_names=tuple(player.name for player in setup.players if player.own_name),
    )
    own = {
        f"{option}@{seat}": value
        for seat, player in enumerate(setup.players)
        for option, value in player.own
    }
    keys = {player.key: seat for seat, player in enumerate(setup.players) if player.key}
    aside = state.session
    state.previous = aside and replace(aside, clock=Clock(aside.clock.read(draft.now)))
    state.session = Session(
        game.name,
        setup.preset.name,
        game.rules.start(header),
        game.host.flow(),
        keys,
        setup.values | own | {"theme": state.preferences.theme},
        draws=aside.draws if aside else 0,
    )
    draft.go_to(Playing())
    draft.changes.append(NewGame(game.name, setup.preset.name, header))
    draft.event = Begun(game.name)
    sessions.act(draft, Begin(guided))


def start_guided(draft: Draft) -> None:
    for game in draft.state.games.values():
        if game.guide:
            return start(draft, game.guide, guided=True)
    raise Refusal("not-now")


def return_to_game(draft: Draft) -> None:
    if draft.state.session is None:
        raise Refusal("nothing-to-undo")
    draft.go_to(Playing())
    sessions.resume(draft)


def _undoes_start(state: State, view: View) -> bool:
    session = sessions.current(state)
    if session.undoable or session.owed:
        return False
    return not session.sealed or (view.unplayed and state.previous is not None)


def _play_again(draft: Draft) -> None:
    """The lobby, with the players of the game on show."""
    session, (_, game_draft) = sessions.current(draft.state), sessions.look(draft.state)
    lobby.open_lobby(draft, session.preset)
    empty = lobby.current(draft.state)
    shared = {name: value for name, value in session.values.items() if "@" not in name}
    names = draft.state.games[session.name].own_choices
    players = tuple(
        replace(
            player,
            own=tuple(
                (name, session.values[key])
                for name in names
                if (key := f"{name}@{player.id}") in session.values
            ),
        )
        for player in game_draft.players()
    )
    setup = Setup(empty.setup.preset, shared | empty.setup.values, players)
    if setup.cards:
        setup = lobby.with_cards(draft.state, setup)
    draft.bottom = replace(empty, setup=setup, next_id=len(game_draft.rules.seats(session.game)))


def _take_back_start(draft: Draft) -> None:
    """UNDO, in a game where nothing has happened yet."""
    _play_again(draft)
    draft.bottom = replace(lobby.current(draft.state), from_game=False)
    draft.state.session, draft.state.previous = draft.state.previous, None
    draft.changes.append(DropGame())
