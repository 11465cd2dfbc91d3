"""Leaving a game before its end, and coming back to one. No game is lost by either."""

from functools import partial

from hopbox.play import messages, sessions
from hopbox.play.draft import Draft
from hopbox.play.intents import Guide, Open, Reopen
from hopbox.play.messages import Find, Found, ListUnfinished, Unfinished
from hopbox.play.mode import Line
from hopbox.play.modes import game_menus, lobby, playing
from hopbox.play.modes.menu import Menu, Question
from hopbox.play.state import Session, State
from hopbox.rules.base import Refusal
from hopbox.scene.panel import Paused, Undone


class ReplaceQuestion(Question, frozen=True):
    title = "new-game"

    wish: Open | Guide | Reopen

    def yes(self, draft: Draft) -> None:
        _grant(draft, self.wish)


class UnfinishedMenu(Menu, frozen=True):
    title = "unfinished"

    games: tuple[Unfinished, ...]

    def lines(self, state: State) -> list[Line]:
        found = [
            Line(partial(_grant, wish=Reopen(game.id)), game.preset, value=game.date)
            for game in self.games
        ]
        if session := _set_aside(state):
            found.insert(0, Line(playing.return_to_game, session.preset))
        return found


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


def ask_for_list(draft: Draft) -> None:
    draft.request = ListUnfinished()


def show_list(draft: Draft, games: tuple[Unfinished, ...]) -> None:
    if not games and not _set_aside(draft.state):
        raise Refusal("none-unfinished")
    draft.open(UnfinishedMenu(games))


def reopen(draft: Draft, found: Found) -> None:
    state = draft.state
    if found.session is None or state.is_over(found.session):
        raise Refusal("game-over" if found.session else "none-unfinished")
    undoing = isinstance(state.modes[-1], game_menus.ReopenedMenu)
    paused = (
        game_menus.ReopenedMenu() if _is_running(state) and not undoing else game_menus.PauseMenu()
    )
    state.previous, state.session = None, sessions.interrupt(found.session)
    state.modes = (playing.Playing(), paused)
    state.players_since = state.question + 1
    draft.changes.append(messages.Reopen(found.game_id))
    draft.event = Undone(roll=False) if undoing else Paused()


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


def _set_aside(state: State) -> Session | None:
    """The latest game, if it waits unfinished behind the home screen or a lobby."""
    waits = state.session and not state.in_play and not state.is_over(state.session)
    return state.session if waits else None
