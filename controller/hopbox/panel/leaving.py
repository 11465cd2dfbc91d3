"""Leaving a game before its end for another. The one that is left is kept."""

from hopbox.common.errors import Refusal
from hopbox.engine import sessions
from hopbox.engine.events import Moved, Paused, Undone
from hopbox.engine.intents import Guide, Open, Reopen
from hopbox.engine.menus import Question
from hopbox.engine.messages import Find, Found, MakeCurrent
from hopbox.engine.state import Draft, State
from hopbox.panel import game_menus, lobby, playing


class ReplaceQuestion(Question, frozen=True):
    title = "new-game"

    wish: Open | Guide | Reopen

    def yes(self, draft: Draft) -> None:
        _grant(draft, self.wish)


def leave_for(draft: Draft, wish: Open | Guide | Reopen) -> None:
    """Asks first if a game is running. Asking twice is never a yes."""
    state = draft.state
    if isinstance(wish, Open):
        state.games.find_preset(wish.preset)
    if _is_running(state):
        draft.go_to(draft.bottom)
        draft.open(ReplaceQuestion(wish))
    else:
        _grant(draft, wish)


def reopen(draft: Draft, found: Found) -> None:
    state = draft.state
    if found.session is None:
        raise Refusal("none-unfinished")
    undoing = isinstance(state.modes[-1], game_menus.ReopenedMenu)
    paused = (
        game_menus.ReopenedMenu() if _is_running(state) and not undoing else game_menus.PauseMenu()
    )
    state.previous, state.session = None, sessions.interrupt(found.session)
    over = state.is_over(found.session)  # It is opened only to put a name or a team right.
    state.modes = (playing.Playing(),) if over else (playing.Playing(), paused)
    state.players_since = state.question + 1
    draft.changes.append(MakeCurrent(found.game_id))
    draft.event = Undone(roll=False) if undoing else Moved() if over else Paused()


def _grant(draft: Draft, wish: Open | Guide | Reopen) -> None:
    match wish:
        case Open(preset):
            lobby.open_lobby(draft, preset)
        case Guide():
            playing.start_guided(draft)
        case Reopen(game_id):
            draft.request = Find(game_id)


def _is_running(state: State) -> bool:
    return state.in_play is not None and not state.is_over(state.in_play)
