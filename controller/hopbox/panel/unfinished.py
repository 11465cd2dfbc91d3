"""The list of the games that were put aside."""

from functools import partial

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import sessions
from hopbox.engine.menus import Menu
from hopbox.engine.messages import Find, ListUnfinished, Unfinished
from hopbox.engine.saved import Session
from hopbox.engine.scene import Player
from hopbox.engine.state import Draft, Line, State


class UnfinishedMenu(Menu, frozen=True):
    title = "unfinished"

    games: tuple[Unfinished, ...]

    def lines(self, state: State) -> list[Line]:
        found = [
            Line(partial(_find, game_id=g.id), g.preset, value=g.date, who=_who_played(state, g))
            for g in self.games
        ]
        if session := _set_aside(state):
            present = sessions.look(state)[1].children()
            who = _class_or_first(state, session.company.group, present)
            found.insert(0, Line(state.router.return_to_game, session.preset, who=who))
        icons = {preset.name: preset.icon for preset, _ in state.games.presets}
        return [replace(line, icon=icons.get(line.label)) for line in found]


def ask_for_list(draft: Draft) -> None:
    draft.request = ListUnfinished()


def show_list(draft: Draft, games: tuple[Unfinished, ...]) -> None:
    if not games and not _set_aside(draft.state):
        raise Refusal("none-unfinished")
    draft.open(UnfinishedMenu(games))


def _who_played(state: State, game: Unfinished) -> tuple[Player, ...]:
    if game.result is None:
        return ()
    result = game.result.respelt(state.preferences.groups)
    players = [Player(0, name, None, own_name=name in result.children) for name in result.names]
    return _class_or_first(state, result.class_id, players)


def _class_or_first(state: State, group_id: str, players: list[Player]) -> tuple[Player, ...]:
    """A line has room for the name of a class, or for two children's."""
    group = state.preferences.groups.get(group_id)
    named = group and group.name
    return (Player(0, named, None, own_name=True),) if named else tuple(players[:2])


def _set_aside(state: State) -> Session | None:
    """The latest game, if it waits unfinished behind the home screen or a lobby."""
    waits = state.session and not state.in_play and not state.is_over(state.session)
    return state.session if waits else None


def _find(draft: Draft, game_id: int) -> None:
    draft.request = Find(game_id)
