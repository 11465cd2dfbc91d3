"""Fills a lobby from a class list."""

from hopbox.play.draft import Draft
from hopbox.play.intents import Roster
from hopbox.play.modes import lobby
from hopbox.play.names import number_namesakes, tidy
from hopbox.rules.base import Refusal
from hopbox.scene import ANIMALS, Player
from hopbox.scene.panel import Opened


def load(draft: Draft, roster: Roster) -> None:
    state = draft.state
    if state.in_play and not state.is_over(state.in_play):
        raise Refusal("not-now")
    if len(roster.names) > max(game.most_players for game in state.games.values()):
        raise Refusal("too-many-players")
    if roster.teams == 1 or len(roster.names) < max(roster.teams, 1):
        raise Refusal("need-players")
    if state.place != "lobby":
        presets = [preset for preset, _ in state.games.presets]
        lobby.open_lobby(draft, max(presets, key=lambda preset: preset.takes_classes).name)
    listed = tuple(map(tidy, roster.names))
    lobby.current(state).seat(draft, _players(number_namesakes(listed), roster.teams))
    draft.remember().class_list = listed
    draft.event = Opened(lobby.current(state).setup.preset.name)


def _players(names: list[str], teams: int) -> list[Player]:
    if teams:
        return [Player(n, ANIMALS[n], n + 1, tuple(names[n::teams])) for n in range(teams)]
    has_keys = len(names) <= len(ANIMALS)
    return [Player(n, name, n + 1 if has_keys else None) for n, name in enumerate(names)]
