"""The lobby: who is playing, and with which options."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import company, menus, own_lists, sessions
from hopbox.engine.events import Corrected, Lesson, TeamsMade, Undone
from hopbox.engine.game import Company, Game, Setup, check_choice
from hopbox.engine.host import LobbyView, host_of
from hopbox.engine.intents import (
    AboutPlayers,
    AddAnimal,
    AddChild,
    Choose,
    Flip,
    Go,
    Number,
    OtherPlayers,
    Pause,
    Remove,
    Respell,
    Teams,
    Undo,
)
from hopbox.engine.messages import DropGame
from hopbox.engine.scene import Action, Intent, Option, Player, Value
from hopbox.engine.state import Draft, Line, Mode, State, View
from hopbox.floor.places import EVERY_PLACE
from hopbox.panel import game_menus, playing
from hopbox.panel.scene import Lobby, Opened, OwnOption
from hopbox.people.animals import ANIMALS, KEYS, key_of
from hopbox.people.groups import GUESTS, Group, common_group
from hopbox.people.register import Edit

UNDO_DEPTH = 50
MOST_AT_THE_DESK = 12  # with more cards than this, a queue forms
SMALLEST_TEAM = 3


class Earlier(Struct, frozen=True):
    """What UNDO needs to take back one change."""

    players: tuple[Player, ...]
    company: Company
    edits: tuple[Edit, ...]  # that the change made to the groups


class InLobby(Mode, frozen=True):
    name = "lobby"

    setup: Setup
    earlier: tuple[Earlier, ...] = ()
    next_id: int = 0
    from_game: bool = False  # UNDO leads back to a game, not to the home screen
    for_all: bool = False  # a choice for one player was made with several present
    age_chosen: bool = False

    def handle(self, draft: Draft, intent: Intent) -> None:
        players = self.setup.players
        match intent:
            case _ if isinstance(intent, AboutPlayers):
                self._change_players(draft, intent)
            case Go() if self._is_crowded(draft.state):
                self.handle(draft, Teams())
            case Go():
                playing.start(draft, self._in_effect(draft.state))
            case Number(key):
                holder = next((player for player in players if player.key == key), None)
                self.handle(draft, Remove(holder.id) if holder else AddAnimal(ANIMALS[key - 1]))
            case Choose("crayons", bool(crayons)) if self._allows_crayons(draft.state):
                self.seat(draft, players, replace(self.setup.company, crayons=crayons))
                draft.event = Corrected()
            case Choose(option, value, None):
                self._choose(draft, option, value)
            case Choose(option, value, int(player_id)):
                player = self._find(player_id)
                check_choice(self._own_options(draft.state, player), option, value)
                own = dict(player.own) | {option: value}
                self._change(draft, replace(player, own=tuple(own.items())))
            case Teams() if self._offers_teams(draft.state):
                most = min(len(KEYS), self._game(draft.state).most_players)
                count = min(most, max(2, len(players) // SMALLEST_TEAM))
                self.seat(draft, company.as_teams(players, count))
                draft.event = TeamsMade()
            case OtherPlayers():
                self.seat(draft, (), Company())
                draft.go_to(draft.bottom)
                draft.state.expected, draft.event = (), Opened(self.setup.preset.name)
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
        players = self.setup.players
        theirs = own_lists.group_of(state, setup.company.group, players)
        screen = Lobby(
            preset=setup.preset.name,
            game=game.name,
            players=players,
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
            lists=game.lists,
            list_name=own_lists.on_offer(state.preferences, game.lists, theirs).chosen_name,
            journey=own.journey,
        )
        hint = "start" if players else "start-paper" if own.paper else "join"
        label = "action.start-paper" if own.paper else "action.start"
        crowded = self._is_crowded(state)
        label = "menu.teams" if crowded else label
        group = setup.company.group
        return View(
            screen,
            "make-teams" if crowded else "start-or-teams" if screen.offers_teams else hint,
            actions=(
                Action(Go(), label, own.paper or bool(setup.players), "go"),
                *([Action(Teams(), "menu.teams")] if screen.offers_teams and not crowded else ()),
                *([Action(OtherPlayers(), "menu.other-players")] if group else ()),
            ),
            options=self._options(state),
            menu=(*own.menu, *([Line(OtherPlayers(), "other-players")] if group else ())),
            lesson=own.lesson,
            agenda=own.agenda,
            game=game.name,
            can_undo=True,
            players=players,
            class_id=group,
            places=game.places or EVERY_PLACE,
        )

    def seat(
        self,
        draft: Draft,
        players: Sequence[Player],
        new_company: Company | None = None,
        edits: Sequence[Edit] = (),
    ) -> None:
        """Put these in place of the present players, as one press for UNDO."""
        setup = replace(
            self.setup, players=tuple(players), company=new_company or self.setup.company
        )
        earlier = Earlier(self.setup.players, self.setup.company, tuple(edits))
        draft.bottom = replace(
            self,
            setup=with_cards(draft.state, setup),
            earlier=(*self.earlier, earlier)[-UNDO_DEPTH:],
            next_id=max(self.next_id, *(player.id + 1 for player in players), 0),
        )

    def gathering(self, state: State) -> company.Gathering:
        register = company.register_of(state)
        return company.Gathering(self.setup.players, self.setup.company, register, self.next_id)

    def keep(self, draft: Draft, after: company.Gathering) -> None:
        self.seat(draft, [*after.players.values()], after.company, after.register.edits)
        draft.keep_groups(after.register.groups)

    def _change_players(self, draft: Draft, intent: AboutPlayers) -> None:
        after = self.gathering(draft.state)
        draft.event = after.take(intent, draft.now) or draft.event
        if isinstance(intent, Respell):
            after.drop_deleted()
            players = tuple(after.players.values())
            left = self.setup.company if players else Company()
            draft.bottom = replace(self, setup=replace(self.setup, players=players, company=left))
        else:
            self.keep(draft, after)
            here = {child for player in self.setup.players for child in player.children}
            draft.state.expected = tuple(each for each in draft.state.expected if each not in here)

    def _change(self, draft: Draft, changed: Player) -> None:
        self.seat(draft, [changed if p.id == changed.id else p for p in self.setup.players])
        draft.event = Corrected()

    def _offers_teams(self, state: State) -> bool:
        count = len(self._in_effect(state).players)
        queue = self.setup.cards and count > MOST_AT_THE_DESK
        return queue or count > self._game(state).most_players

    def _is_crowded(self, state: State) -> bool:
        return len(self._in_effect(state).players) > self._game(state).most_players

    def _allows_crayons(self, state: State) -> bool:
        """Whether there is a list of children, and this game could do without it."""
        has_list = self.setup.company.group and self.setup.players
        return bool(has_list) and goes_on_paper(state, self.setup)

    def _own_options(self, state: State, player: Player) -> list[Option]:
        chosen, choices = dict(player.own), self._game(state).own_choices.items()
        return [Option(name, chosen.get(name, values[0]), values) for name, values in choices]

    def _game(self, state: State) -> Game:
        return state.games.find_preset(self.setup.preset.name)[1]

    def _own_view(self, state: State) -> LobbyView:
        game, setup = self._game(state), self._in_effect(state)
        notes = self._whose(state).notes.get(game.name, {})
        return host_of(game).lobby(replace(setup, notes=notes, best=state.preferences.best))

    def _whose(self, state: State) -> Group:
        children = [child for player in self.setup.players for child in player.children]
        whose = self.setup.company.group or common_group(state.preferences.groups, children)
        return company.register_of(state).group(whose)

    def _with_their_age(self, state: State) -> Setup:
        """A game's `age` is the group's or the birthday child's, until another is chosen here."""
        ages = self._game(state).choices.get("age")
        if not ages or self.age_chosen:
            return self.setup
        group = self._whose(state)
        if not (theirs := group.age or group.birthday_age):
            return self.setup
        nearest = min(ages, key=lambda age: abs(int(age) - theirs))
        return replace(self.setup, values=self.setup.values | {"age": nearest})

    def _in_effect(self, state: State) -> Setup:
        """As the host gets it. A remembered choice for one player must not decide for a group."""
        setup = self._with_their_age(state)
        if setup.company.crayons and self._allows_crayons(state):
            listed = replace(setup.company, on_paper=setup.players, cards=False)
            return replace(setup, players=(), company=listed)
        if len(setup.players) < 2 or self.for_all:
            return setup
        for_one = self._game(state).for_one.items()
        usual = {name: setup.preset.values[name] for name, v in for_one if setup.values[name] == v}
        return replace(setup, values=setup.values | usual)

    def _options(self, state: State) -> tuple[Option, ...]:
        choices = (self._game(state).choices | self.setup.preset.choices).items()
        chosen = self._in_effect(state).values
        options = tuple(Option(name, chosen[name], values) for name, values in choices)
        crayons = Option("crayons", self.setup.company.crayons, (False, True))
        return (crayons, *options) if self._allows_crayons(state) else options

    def _find(self, player_id: int) -> Player:
        for player in self.setup.players:
            if player.id == player_id:
                return player
        raise Refusal("unknown-player")

    def _choose(self, draft: Draft, option: str, value: Value) -> None:
        check_choice(self._options(draft.state), option, value)
        values = {**self.setup.values, option: value}
        for_one = self._game(draft.state).for_one.get(option) == value
        for_all = len(self.setup.players) > 1 if for_one else self.for_all
        setup, age_chosen = replace(self.setup, values=values), self.age_chosen or option == "age"
        draft.bottom = replace(self, setup=setup, for_all=for_all, age_chosen=age_chosen)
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
            last, register = self.earlier[-1], company.register_of(draft.state)
            register.take_back(last.edits)
            draft.keep_groups(register.groups)
            setup = replace(self.setup, players=last.players, company=last.company)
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
    choices = game.choices | preset.choices
    valid = {key: value for key, value in remembered.items() if value in choices.get(key, ())}
    return Setup(preset, preset.values | valid)


def with_cards(state: State, setup: Setup) -> Setup:
    """The options for a game with cards, but for those that someone has chosen."""
    if not setup.cards:
        return setup
    chosen = state.preferences.options.get(setup.preset.name, {})
    wished = state.games.find_preset(setup.preset.name)[1].with_cards
    first = {name: value for name, value in wished.items() if name not in chosen}
    return replace(setup, values=setup.values | first)


def likely_minutes(state: State, setup: Setup) -> int:
    return max(1, state.games.find_preset(setup.preset.name)[1].minutes(setup, state.settings))


def goes_on_paper(state: State, setup: Setup) -> bool:
    game = state.games.find_preset(setup.preset.name)[1]
    return host_of(game).lobby(replace(setup, players=())).paper


def players_of(group: Group, today: str = "") -> list[Player]:
    """Those who are not away. Only a group that has no more children than keys gets them."""
    here = (child for child in group.children.values() if not today or child.away != today)
    few = len(group.children) <= len(KEYS)
    return [
        company.as_player(place, child, key_of(child.animal) if few else None)
        for place, child in enumerate(here)
    ]


def open_lobby(draft: Draft, preset: str) -> None:
    """The players come along from another lobby, and a class or a party from its last game."""
    state, left, last = draft.state, draft.bottom, draft.state.session
    setup = empty_setup(state, preset)
    lobby = InLobby(setup, from_game=state.place == "game")
    if isinstance(left, InLobby):
        setup = replace(setup, players=left.setup.players, company=left.setup.company)
        lobby = replace(left, setup=with_cards(state, setup), for_all=False)
    elif last and last.company.group and (last.company.group == GUESTS or not state.expected):
        # After a restart it may be another day, unless that game has gone on.
        lobby = _with_last_players(state, lobby) if state.in_play or not last.interrupted else lobby
    draft.go_to(lobby)
    seat_expected(draft)
    draft.event = Opened(preset)


def play_again(draft: Draft, *, taking_back: bool = False) -> None:
    """The lobby, with the players of the game on show.

    `taking_back` is UNDO in a game where nothing has happened yet, which drops it.
    """
    state, session = draft.state, sessions.current(draft.state)
    setup = empty_setup(state, session.preset)
    for_one = state.games[session.name].for_one.items()
    several = len(sessions.look(state)[1].players()) > 1
    lobby = InLobby(
        replace(setup, values=session.values | setup.values),
        from_game=not taking_back,
        for_all=several and any(session.values[name] == value for name, value in for_one),
    )
    draft.go_to(_with_last_players(state, lobby))
    seat_expected(draft)
    draft.event = Opened(session.preset)
    if taking_back:
        state.session, state.previous = state.previous, None
        draft.changes.append(DropGame())


def seat_expected(draft: Draft) -> None:
    """New guests join the party's lobby, and an empty lobby becomes the party's."""
    state, shown = draft.state, current(draft.state)
    guests = state.preferences.groups.get(GUESTS)
    if not state.expected or guests is None:
        return
    if not shown.setup.players:
        players = tuple(players_of(guests))
        setup = replace(shown.setup, players=players, company=Company(GUESTS, crayons=True))
        draft.bottom = replace(shown, setup=setup, next_id=max(shown.next_id, len(players)))
    elif shown.setup.company.group == GUESTS:
        for guest in state.expected:
            with suppress(Refusal):  # They may have been deleted, or have joined by themselves.
                draft.bottom.handle(draft, AddChild(guest))


def _with_last_players(state: State, lobby: InLobby) -> InLobby:
    session, (_, last) = sessions.current(state), sessions.look(state)
    players = session.company.on_paper or tuple(
        replace(player, own=tuple(session.own.get(player.id, {}).items()))
        for player in last.players()
    )
    same = replace(session.company, on_paper=(), seats={}, star="")
    setup = with_cards(state, replace(lobby.setup, players=players, company=same))
    return replace(lobby, setup=setup, next_id=max((p.id + 1 for p in players), default=0))
