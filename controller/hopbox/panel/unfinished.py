"""The list of the games that were put aside."""

from functools import partial

from msgspec.structs import replace

from hopbox.engine.menus import Menu
from hopbox.engine.messages import Find, ListUnfinished, Unfinished
from hopbox.engine.rules import Refusal
from hopbox.engine.saved import Session
from hopbox.engine.state import Draft, Line, State


class UnfinishedMenu(Menu, frozen=True):
    title = "unfinished"

    games: tuple[Unfinished, ...]

    def lines(self, state: State) -> list[Line]:
        found = [
            Line(partial(_find, game_id=game.id), game.preset, value=game.date)
            for game in self.games
        ]
        if session := _set_aside(state):
            found.insert(0, Line(state.router.return_to_game, session.preset))
        icons = {preset.name: preset.icon for preset, _ in state.games.presets}
        return [replace(line, icon=icons.get(line.label)) for line in found]


def ask_for_list(draft: Draft) -> None:
    draft.request = ListUnfinished()


def show_list(draft: Draft, games: tuple[Unfinished, ...]) -> None:
    if not games and not _set_aside(draft.state):
        raise Refusal("none-unfinished")
    draft.open(UnfinishedMenu(games))


def _set_aside(state: State) -> Session | None:
    """The latest game, if it waits unfinished behind the home screen or a lobby."""
    waits = state.session and not state.in_play and not state.is_over(state.session)
    return state.session if waits else None


def _find(draft: Draft, game_id: int) -> None:
    draft.request = Find(game_id)
