"""The menus of a game that list its players: who is in, and whose score to fix."""

from collections.abc import Callable
from typing import Any

from hopbox.common.errors import Refusal
from hopbox.engine import sessions
from hopbox.engine.game_draft import GameDraft
from hopbox.engine.intents import Add, AddAnimal, Remove
from hopbox.engine.menus import Menu
from hopbox.engine.scene import Player
from hopbox.engine.state import Draft, Line, Mode, State
from hopbox.people.animals import ANIMALS, KEYS


class PlayersMenu(Menu, frozen=True):
    title = "players"

    def lines(self, state: State) -> list[Line]:
        _, game_draft = sessions.look(state)
        present, found = game_draft.players(), []
        for key in KEYS:
            seat = game_draft.keys.get(key)
            animal = ANIMALS[key - 1]
            player = (
                Player(-1, animal, key, animal=animal) if seat is None else game_draft.player(seat)
            )
            join = AddAnimal(animal) if seat is None else Add(player.name)
            toggle = Remove(player.id) if player in present else join
            found.append(Line(toggle, player=player, value=player in present))
        return found


class RemoveMenu(Menu, frozen=True):
    title = "remove"

    def lines(self, state: State) -> list[Line]:
        players = sessions.look(state)[1].players()
        return [Line(Remove(player.id), player=player) for player in players]


class FixMenu(Menu, frozen=True):
    """Whose score? `editor` gives None for a player with nothing to fix."""

    title = "fix"

    editor: Callable[[GameDraft[Any, Any], Player], Mode | None]

    def lines(self, state: State) -> list[Line]:
        _, game_draft = sessions.look(state)
        return [
            Line(self.editor(game_draft, each.player) or _refuse, "", each.player, each.score)
            for each in game_draft.standings()
        ]


PLAYERS = Line(PlayersMenu(), "players")  # for a game that people can join and leave


def _refuse(draft: Draft) -> None:
    raise Refusal("not-now")
