"""A game on show, from its start to its winner."""

from random import Random

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import sessions
from hopbox.engine.events import Begun, Corrected, Paused
from hopbox.engine.game import Setup, check_choice
from hopbox.engine.host import Begin, host_of, look_at
from hopbox.engine.intents import Choose, EndGame, Go, Pause, Undo
from hopbox.engine.messages import Face, NewGame, Shuffled
from hopbox.engine.saved import Session
from hopbox.engine.scene import Action, Intent
from hopbox.engine.state import Draft, Mode, State, View
from hopbox.floor.places import EVERY_PLACE
from hopbox.panel import game_menus
from hopbox.people.groups import common_group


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
                draft.state.router.play_again(draft, taking_back=True)
            case Go() if over and draft.bottom_view().final:
                draft.state.router.go_home(draft)
            case Go() if over:
                draft.state.router.play_again(draft)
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
        view = look_at(host, game_draft)
        if state.is_over(session):
            actions = [
                Action(Go(), "action.done" if view.final else "action.play-again", button="go")
            ]
        else:
            actions = list(view.actions or [Action(Go(), "action.go", button="go")])
            if not view.screen.racing:
                actions.append(Action(Pause(), "action.pause", button="stop"))
        if sessions.can_end(state) and not view.screen.racing:
            actions.append(Action(EndGame(), "menu.end-game"))
        for line in view.menu:
            if isinstance(line.does, Intent):
                actions.append(Action(line.does, f"menu.{line.label}"))
        standings = game_draft.standings()
        view = replace(
            view,
            actions=tuple(actions),
            game=view.game or session.name,
            standings=standings,
            players=session.company.on_paper or tuple(each.player for each in standings),
            on_paper=session.company.on_paper,
            class_id=session.company.group,
            places=view.places or state.games[session.name].places or EVERY_PLACE,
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
        host_of(game).start(setup, state.settings),
        teams={player.name: player.members for player in setup.players if player.members},
        animals={player.name: player.animal for player in setup.players if player.animal},
        own_names=tuple(player.name for player in setup.players if player.own_name),
    )
    seats = list(enumerate(setup.players))
    children = (child for player in setup.players for child in player.children)
    company = replace(
        setup.company,
        group=setup.company.group or common_group(state.preferences.groups, children),
        seats={seat: player.children for seat, player in seats if player.children},
    )
    keys = {player.key: seat for seat, player in seats if player.key}
    aside = state.session
    state.previous = aside and aside.stopped(draft.now)
    state.session = Session(
        game.name,
        setup.preset.name,
        game.rules.start(header),
        host_of(game).flow(),
        keys,
        setup.values,
        own={seat: dict(player.own) for seat, player in seats if player.own},
        company=company,
        theme=state.preferences.theme,
        draws=aside.draws if aside else 0,
        seed=Random(f"{state.seed} {aside and aside.seed} {state.moment.id}").getrandbits(32),
    )
    state.expected = ()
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
