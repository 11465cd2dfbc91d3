"""What a game must provide to be played on the box."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic

from msgspec import Struct

from hopbox.engine import rules, teams
from hopbox.engine.events import Corrected, Joined, Left
from hopbox.engine.game import Game, Setup
from hopbox.engine.game_draft import F, G, GameDraft
from hopbox.engine.intents import Add, AddAnimal, CardTapped, Remove, Rename
from hopbox.engine.names import newcomer, tidy
from hopbox.engine.rules import Header, Refusal, Step
from hopbox.engine.scene import Intent
from hopbox.engine.state import Line, View
from hopbox.settings import Settings


class Begin(Intent, frozen=True):
    """The first intent of every game."""

    undoable = False

    guided: bool = False


class NoFlow(Struct, frozen=True):
    """For a host that has nothing to keep in mind."""


class LobbyView(Struct, frozen=True):
    lesson: str = ""  # the `lesson.*` that the hourglass tells
    paper: bool = False  # the game would start with no list of players
    menu: tuple[Line, ...] = ()  # its own lines, after the options
    tour: Line | None = None  # of its pictures, which the hourglass gives until they are seen


class Host(ABC, Generic[G, F]):
    """Leads one kind of game. It keeps no state of its own: all of that is in the draft.

    The lobby, menus, UNDO and saving are done for it. UNDO takes back one call of `act`.
    """

    flow: type[F]  # what it keeps in mind beyond the rules: a Struct whose defaults always suit

    @abstractmethod
    def start(self, setup: Setup, settings: Settings) -> Header:
        """The first line of the record."""

    @abstractmethod
    def view(self, draft: GameDraft[G, F]) -> View: ...

    def act(self, draft: GameDraft[G, F], intent: Intent) -> None:
        """Carry out an intent, or raise `Refusal`. Pass on to this what is not the game's own."""
        match intent:
            case _ if team_edit := teams.as_edit(intent, players := draft.players()):
                for seat, members in teams.edit(team_edit, players, draft.now).items():
                    draft.do(rules.Team(draft.player(seat).name, members))
                draft.event = teams.event_for(team_edit)
            case Add() | AddAnimal():
                _join(draft, intent)
            case Remove(seat):
                draft.do(rules.Leave(draft.player(seat).name))
                draft.event = Left(draft.player(seat))
            case Rename(seat, name):
                draft.do(rules.Rename(draft.player(seat).name, tidy(name)))
                draft.event = Corrected()
            case Begin() | CardTapped():
                pass
            case _:
                raise Refusal("not-now")

    def after_undo(self, draft: GameDraft[G, F], later: F, undone: Sequence[Step]) -> None:
        """Called with the flow and the steps that were taken back."""

    def resume(self, draft: GameDraft[G, F]) -> None:
        """Called when play goes on after the box was off."""

    def lobby(self, setup: Setup) -> LobbyView:
        return LobbyView(lesson=setup.preset.name)


def host_of(game: Game) -> Host[Any, Any]:
    host: Host[Any, Any] = import_module(f"{game.package}.host").HOST
    return host


def _join(draft: GameDraft[Any, Any], intent: Add | AddAnimal) -> None:
    """Whoever has left comes back to their own seat."""
    seats = draft.rules.seats(draft.game)
    new = newcomer(intent, len(seats), draft.players(), draft.reserved)
    seat = next((seat for seat, who in enumerate(seats) if who.name == new.name), new.id)
    draft.do(rules.Join(new.name, new.animal, new.own_name))
    if new.key and seat not in draft.keys.values():
        draft.keys = {**draft.keys, new.key: seat}
    draft.event = Joined(draft.player(seat))
