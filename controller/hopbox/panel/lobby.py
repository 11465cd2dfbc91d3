"""The lobby: who is playing, and with which options."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.engine import menus, sessions, teams
from hopbox.engine.events import Corrected, Joined, Left, Lesson, TeamsMade, Undone
from hopbox.engine.game import Game, Setup, check_choice
from hopbox.engine.host import LobbyView, host_of
from hopbox.engine.intents import (
    Add,
    AddAnimal,
    Choose,
    Flip,
    Go,
    Number,
    Pause,
    Remove,
    Rename,
    Teams,
    Undo,
)
from hopbox.engine.messages import DropGame
from hopbox.engine.names import KEYS, MOST_PLAYERS, is_animal, newcomer, tidy
from hopbox.engine.rules import Refusal
from hopbox.engine.scene import Action, Intent, Option, Player, Value
from hopbox.engine.state import Draft, Mode, State, View
from hopbox.floor.places import EVERY_PLACE
from hopbox.panel import game_menus, playing
from hopbox.panel.scene import Lobby, Opened, OwnOption
from hopbox.people.animals import ANIMALS

UNDO_DEPTH = 50
MOST_AT_THE_DESK = 12  # with more cards than this, a queue forms
SMALLEST_TEAM = 3
FOR_ALL = "for-all"  # among the values: a choice for one player was made with several present


class InLobby(Mode, frozen=True):
    name = "lobby"

    setup: Setup
    earlier: tuple[tuple[Player, ...], ...] = ()  # the players before each change, for UNDO
    next_id: int = 0
    from_game: bool = False  # UNDO leads back to a game, not to the home screen

    def handle(self, draft: Draft, intent: Intent) -> None:
        players = self.setup.players
        match intent:
            case _ if team_edit := teams.as_edit(intent, players):
                changed = teams.edit(team_edit, players, draft.now)
                self.seat(
                    draft, [replace(p, members=changed.get(p.id, p.members)) for p in players]
                )
                draft.event = teams.event_for(team_edit)
            case Go() if len(players) > self._game(draft.state).most_players:
                self.handle(draft, Teams())
            case Go():
                playing.start(draft, self._in_effect(draft.state))
            case Number(key):
                holder = next((player for player in players if player.key == key), None)
                self.handle(draft, Remove(holder.id) if holder else AddAnimal(ANIMALS[key - 1]))
            case Add() | AddAnimal():
                reserved = {card.animal for card in draft.state.preferences.cards.values()}
                player = newcomer(intent, self.next_id, players, reserved)
                self.seat(draft, (*players, player))
                draft.event = Joined(player)
            case Remove(player_id):
                player = self._find(player_id)
                self.seat(draft, [other for other in players if other is not player])
                draft.event = Left(player)
            case Rename(player_id, name):
                name = tidy(name)
                self._change(
                    draft, replace(self._find(player_id), name=name, own_name=is_animal(name))
                )
            case Choose(option, value, None):
                self._choose(draft, option, value)
            case Choose(option, value, int(player_id)):
                player = self._find(player_id)
                check_choice(self._own_options(draft.state, player), option, value)
                own = dict(player.own) | {option: value}
                self._change(draft, replace(player, own=tuple(own.items())))
            case Teams() if self._offers_teams(draft.state):
                most = min(len(KEYS), self._game(draft.state).most_players)
                names = [player.name for player in players]
                self.seat(
                    draft, teams.teams_of(names, min(most, max(2, len(names) // SMALLEST_TEAM)))
                )
                draft.event = TeamsMade()
            case Pause():
                draft.open(game_menus.LobbyMenu())
            case Flip():
                self._explain(draft)
            case Undo():
                self._undo(draft)
            case _:
                raise Refusal("not-now")

    def view(self, state: State) -> View:
        setup, game, own = self._in_effect(state), self._game(state), self._own_view(state)
        screen = Lobby(
            preset=setup.preset.name,
            game=game.name,
            players=setup.players,
            minutes=likely_minutes(state, setup),
            paper=own.paper,
            offers_pictures=own.tour is not None and not state.preferences.pictures_seen,
            icon=setup.preset.icon,
            own=tuple(
                OwnOption(player.id, option)
                for player in setup.players
                for option in self._own_options(state, player)
            ),
            cards=setup.cards,
            offers_teams=self._offers_teams(state),
        )
        hint = "start" if setup.players else "start-paper" if own.paper else "join"
        label = "action.start-paper" if own.paper else "action.start"
        crowded = len(setup.players) > game.most_players
        label = "menu.teams" if crowded else label
        return View(
            screen,
            "make-teams" if crowded else "start-or-teams" if screen.offers_teams else hint,
            actions=(
                Action(Go(), label, own.paper or bool(setup.players), "go"),
                *([Action(Teams(), "menu.teams")] if screen.offers_teams and not crowded else ()),
            ),
            options=self._options(state),
            menu=own.menu,
            lesson=own.lesson,
            game=game.name,
            can_undo=True,
            players=setup.players,
            class_id=str(setup.values.get("class", "")),
            places=game.places or EVERY_PLACE,
        )

    def seat(self, draft: Draft, players: Sequence[Player]) -> None:
        """Put these in place of the present players."""
        if len(players) > MOST_PLAYERS:
            raise Refusal("too-many-players")
        if len({player.name for player in players}) < len(players):
            raise Refusal("name-taken")
        draft.bottom = replace(
            self,
            setup=replace(self.setup, players=tuple(players)),
            earlier=(*self.earlier, self.setup.players)[-UNDO_DEPTH:],
            next_id=max(self.next_id, *(player.id + 1 for player in players), 0),
        )

    def _change(self, draft: Draft, changed: Player) -> None:
        self.seat(draft, [changed if p.id == changed.id else p for p in self.setup.players])
        draft.event = Corrected()

    def _offers_teams(self, state: State) -> bool:
        count = len(self.setup.players)
        queue = self.setup.cards and count > MOST_AT_THE_DESK
        return queue or count > self._game(state).most_players

    def _own_options(self, state: State, player: Player) -> list[Option]:
        chosen, choices = dict(player.own), self._game(state).own_choices.items()
        return [Option(name, chosen.get(name, values[0]), values) for name, values in choices]

    def _game(self, state: State) -> Game:
        return state.games.find_preset(self.setup.preset.name)[1]

    def _own_view(self, state: State) -> LobbyView:
        return host_of(self._game(state)).lobby(self._in_effect(state))

    def _in_effect(self, state: State) -> Setup:
        """A remembered choice for one player must not decide how a group plays."""
        setup = self.setup
        if len(setup.players) < 2 or setup.values.get(FOR_ALL):
            return setup
        for_one = self._game(state).for_one.items()
        usual = {name: setup.preset.values[name] for name, v in for_one if setup.values[name] == v}
        return replace(setup, values=setup.values | usual)

    def _options(self, state: State) -> tuple[Option, ...]:
        choices, chosen = self._game(state).choices.items(), self._in_effect(state).values
        return tuple(Option(name, chosen[name], values) for name, values in choices)

    def _find(self, player_id: int) -> Player:
        for player in self.setup.players:
            if player.id == player_id:
                return player
        raise Refusal("unknown-player")

    def _choose(self, draft: Draft, option: str, value: Value) -> None:
        check_choice(self._options(draft.state), option, value)
        values = {**self.setup.values, option: value}
        if self._game(draft.state).for_one.get(option) == value:
            values[FOR_ALL] = len(self.setup.players) > 1
        draft.bottom = replace(self, setup=replace(self.setup, values=values))
        draft.event = Corrected()
        preferences, preset = draft.remember(), self.setup.preset.name
        chosen = {**preferences.options.get(preset, {}), option: value}
        preferences.options = {**preferences.options, preset: chosen}

    def _explain(self, draft: Draft) -> None:
        own = self._own_view(draft.state)
        if own.tour and not draft.state.preferences.pictures_seen:
            menus.follow(draft, own.tour)
        else:
            draft.event = Lesson(own.lesson)

    def _undo(self, draft: Draft) -> None:
        if self.earlier:
            setup = replace(self.setup, players=self.earlier[-1])
            draft.bottom = replace(self, setup=setup, earlier=self.earlier[:-1])
            draft.event = Undone(roll=False)
        elif self.from_game:
            playing.return_to_game(draft)
        else:
            draft.state.router.go_home(draft)


def current(state: State) -> InLobby:
    if not isinstance(state.modes[0], InLobby):
        raise Refusal("not-now")
    return state.modes[0]


def empty_setup(state: State, name: str) -> Setup:
    """No players yet, and the options as they were last left."""
    preset, game = state.games.find_preset(name)
    remembered = state.preferences.options.get(name, {})
    valid = {key: value for key, value in remembered.items() if value in game.choices.get(key, ())}
    return Setup(preset, preset.values | valid)


def with_cards(state: State, setup: Setup) -> Setup:
    """The options for a game with cards, but for those that someone has chosen."""
    chosen = state.preferences.options.get(setup.preset.name, {})
    wished = state.games.find_preset(setup.preset.name)[1].with_cards
    first = {name: value for name, value in wished.items() if name not in chosen}
    return replace(setup, values=setup.values | first | {"cards": True})


def likely_minutes(state: State, setup: Setup) -> int:
    return max(1, state.games.find_preset(setup.preset.name)[1].minutes(setup, state.settings))


def open_lobby(draft: Draft, preset: str) -> None:
    """From another lobby the players come along."""
    state, left = draft.state, draft.bottom
    setup = empty_setup(state, preset)
    lobby = InLobby(setup, from_game=state.place == "game")
    if isinstance(left, InLobby):
        setup = replace(setup, players=left.setup.players)
        if class_id := left.setup.values.get("class"):
            setup = replace(setup, values=setup.values | {"class": class_id})
        lobby = replace(left, setup=with_cards(state, setup) if left.setup.cards else setup)
    draft.go_to(lobby)
    draft.event = Opened(preset)


def play_again(draft: Draft, *, taking_back: bool = False) -> None:
    """The lobby, with the players of the game on show.

    `taking_back` is UNDO in a game where nothing has happened yet, which drops it.
    """
    session, (_, game_draft) = sessions.current(draft.state), sessions.look(draft.state)
    open_lobby(draft, session.preset)
    empty = current(draft.state)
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
        setup = with_cards(draft.state, setup)
    draft.bottom = replace(empty, setup=setup, next_id=len(game_draft.rules.seats(session.game)))
    if taking_back:
        draft.bottom = replace(current(draft.state), from_game=False)
        draft.state.session, draft.state.previous = draft.state.previous, None
        draft.changes.append(DropGame())
