"""Fills a lobby from a class list."""

from itertools import count

from hopbox.play.draft import Draft
from hopbox.play.intents import Roster
from hopbox.play.modes import lobby
from hopbox.play.names import KEYS, is_animal, number_namesakes, teams_of, tidy
from hopbox.play.state import State
from hopbox.rules.base import Refusal
from hopbox.scene import ANIMALS, Player, animals
from hopbox.scene.panel import Opened


def load(draft: Draft, roster: Roster) -> None:
    state = draft.state
    if state.in_play and not state.is_over(state.in_play):
        raise Refusal("not-now")
    if len(roster.names) > lobby.MOST_PLAYERS:
        raise Refusal("too-many-players")
    if roster.teams == 1 or len(roster.names) < max(roster.teams, 1):
        raise Refusal("need-players")
    if state.place != "lobby":
        presets = [preset for preset, _ in state.games.presets]
        lobby.open_lobby(draft, max(presets, key=lambda preset: preset.takes_classes).name)
    listed = tuple(map(tidy, roster.names))
    names = number_namesakes(listed)
    players = teams_of(names, roster.teams) if roster.teams else _players(state, names)
    lobby.current(state).seat(draft, players)
    draft.remember().class_list = listed
    draft.event = Opened(lobby.current(state).setup.preset.name)


def _players(state: State, names: list[str]) -> list[Player]:
    """A few get the keys. In a longer list, a child who has a card keeps its animal."""
    if len(names) <= len(KEYS):
        return [
            Player(place, name, place + 1, animal=ANIMALS[place], own_name=is_animal(name))
            for place, name in enumerate(names)
        ]
    cards = state.preferences.cards.values()
    theirs, reserved = {card.name: card.animal for card in cards}, {card.animal for card in cards}
    free = (name for name in map(animals.nth, count()) if name not in reserved)
    return [
        Player(place, name, None, animal=theirs.get(name) or next(free), own_name=is_animal(name))
        for place, name in enumerate(names)
    ]
