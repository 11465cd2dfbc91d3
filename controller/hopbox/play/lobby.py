"""The home screen and the lobby: from choosing a game to starting it."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.play import sessions
from hopbox.play.draft import Draft
from hopbox.play.hosts import find_preset, presets
from hopbox.play.intents import Add, Choose, Go, Intent, Number, Remove, Rename, Roster, Undo
from hopbox.play.island_hop import guide
from hopbox.play.messages import DropGame, NewGame
from hopbox.play.names import free_key, tidy, told_apart
from hopbox.play.state import Clock, Gathering, Session, State
from hopbox.rules.base import Refusal
from hopbox.rules.island_hop.game import MOST_HOPPERS
from hopbox.scene import ANIMALS, Option, Player, Value
from hopbox.scene.panel import Begun, Corrected, Joined, Left, Moved, Opened, Undone

UNDO_DEPTH = 50


def at_home(draft: Draft, intent: Intent) -> None:
    keyed = {preset.key: preset.name for preset, _ in presets()}
    match intent:
        case Number(key) if key in keyed:
            open_lobby(draft, keyed[key])
        case Go():
            open_lobby(draft, keyed[1])
        case Undo():
            _return_to_game(draft)
        case _:
            raise Refusal("not-now")


def in_lobby(draft: Draft, intent: Intent) -> None:
    lobby = current(draft.state)
    match intent:
        case Go():
            start(draft, lobby)
        case Number(key):
            holder = next((player for player in lobby.players if player.key == key), None)
            in_lobby(draft, Remove(holder.id) if holder else Add(ANIMALS[key - 1]))
        case Add(name):
            player = _newcomer(lobby.players, lobby.next_id, tidy(name))
            _gather(draft, (*lobby.players, player))
            draft.event = Joined(player)
        case Remove(player_id):
            player = _find(lobby, player_id)
            _gather(draft, [other for other in lobby.players if other is not player])
            draft.event = Left(player)
        case Rename(player_id, name):
            renamed = replace(_find(lobby, player_id), name=tidy(name))
            _gather(draft, [renamed if p.id == player_id else p for p in lobby.players])
            draft.event = Corrected()
        case Choose(option, value):
            _choose(draft, option, value)
        case Undo():
            _undo(draft)
        case _:
            raise Refusal("not-now")


def current(state: State) -> Gathering:
    if state.lobby is None:
        raise Refusal("not-now")
    return state.lobby


def gathering(state: State, name: str) -> Gathering:
    """An empty lobby, with the options as they were last left."""
    preset, host = find_preset(name)
    remembered = state.preferences.options.get(name, {})
    valid = {key: value for key, value in remembered.items() if value in host.choices.get(key, ())}
    return Gathering(name, preset.values | valid)


def options(lobby: Gathering) -> tuple[Option, ...]:
    choices = find_preset(lobby.preset)[1].choices
    return tuple(Option(name, lobby.values[name], values) for name, values in choices.items())


def open_lobby(draft: Draft, preset: str) -> None:
    lobby = replace(gathering(draft.state, preset), from_game=draft.state.place == "game")
    draft.set(place="lobby", lobby=lobby, overlays=())
    draft.event = Opened(preset)


def change_game(draft: Draft, preset: str) -> None:
    """From another lobby the players come along, if there is room for them."""
    left = current(draft.state) if draft.state.place == "lobby" else None
    open_lobby(draft, preset)
    if left and len(left.players) <= find_preset(preset)[1].most_players:
        draft.set(lobby=replace(left, preset=preset, values=current(draft.state).values))


def play_again(draft: Draft) -> None:
    """The lobby, with the players of the game that has just ended."""
    session = sessions.current(draft.state)
    host, desk = sessions.look(draft.state, draft.now)
    players = tuple(host.players(desk))
    open_lobby(draft, session.preset)
    lobby = current(draft.state)
    values, next_id = session.values | lobby.values, len(host.seats(desk.game))
    draft.set(lobby=replace(lobby, players=players, values=values, next_id=next_id))


def take_back_start(draft: Draft) -> None:
    """UNDO, in a game where nothing has happened yet."""
    play_again(draft)
    lobby = replace(current(draft.state), from_game=False)
    draft.set(lobby=lobby, session=draft.state.previous, previous=None)
    draft.changes.append(DropGame())


def start(draft: Draft, lobby: Gathering, flow: object = None) -> None:
    _, host = find_preset(lobby.preset)
    header = host.header(lobby, draft.state.settings)
    keys = {player.key: seat for seat, player in enumerate(lobby.players) if player.key}
    game = host.rules.start(header)
    session = Session(host.rules.name, lobby.preset, game, flow or host.flow(), keys, lobby.values)
    aside = draft.state.session
    if aside:
        session = replace(session, draws=aside.draws)
        aside = replace(aside, clock=Clock(aside.clock.read(draft.now)))
    draft.set(place="game", session=session, previous=aside, overlays=())
    draft.changes.append(NewGame(session.name, session.preset, header))
    with sessions.hosting(draft, undoable=False) as (_, desk):
        desk.event = Begun(session.name)


def start_guided(draft: Draft) -> None:
    preset, _ = find_preset(guide.PRESET)
    start(draft, Gathering(preset.name, preset.values | guide.VALUES, guide.PLAYERS), guide.FLOW)


def load_roster(draft: Draft, roster: Roster) -> None:
    state = draft.state
    if state.in_play and not sessions.is_over(state.in_play):
        raise Refusal("not-now")
    if len(roster.names) > MOST_HOPPERS:
        raise Refusal("too-many-players")
    if roster.teams == 1 or len(roster.names) < max(roster.teams, 1):
        raise Refusal("need-players")
    if state.place != "lobby":
        open_lobby(draft, "class-hop")
    listed = tuple(map(tidy, roster.names))
    names = told_apart(listed)
    players: list[Player] = []
    for team in range(roster.teams):
        players.append(Player(team, ANIMALS[team], team + 1, tuple(names[team :: roster.teams])))
    if not roster.teams:
        has_keys = len(names) <= len(ANIMALS)
        players = [Player(n, name, n + 1 if has_keys else None) for n, name in enumerate(names)]
    _gather(draft, players)
    draft.remember(class_list=listed)
    draft.event = Opened(current(draft.state).preset)


def _newcomer(players: Sequence[Player], player_id: int, name: str) -> Player:
    held = {player.key for player in players if player.key}
    return Player(player_id, name, free_key(name, held, len(players) + 1))


def _find(lobby: Gathering, player_id: int) -> Player:
    for player in lobby.players:
        if player.id == player_id:
            return player
    raise Refusal("unknown-player")


def _gather(draft: Draft, players: Sequence[Player]) -> None:
    lobby = current(draft.state)
    if len(players) > find_preset(lobby.preset)[1].most_players:
        raise Refusal("too-many-players")
    if len({player.name for player in players}) < len(players):
        raise Refusal("name-taken")
    earlier = (*lobby.earlier, lobby.players)[-UNDO_DEPTH:]
    next_id = max(lobby.next_id, *(player.id + 1 for player in players), 0)
    draft.set(lobby=replace(lobby, players=tuple(players), earlier=earlier, next_id=next_id))


def _choose(draft: Draft, option: str, value: Value) -> None:
    lobby = current(draft.state)
    sessions.check_choice(options(lobby), option, value)
    set_value(draft, option, value)
    remembered = draft.state.preferences.options
    chosen = {**remembered.get(lobby.preset, {}), option: value}
    draft.remember(options={**remembered, lobby.preset: chosen})


def set_value(draft: Draft, name: str, value: Value) -> None:
    """Change an option for this lobby's players only."""
    lobby = current(draft.state)
    draft.set(lobby=replace(lobby, values={**lobby.values, name: value}))
    draft.event = Corrected()


def _undo(draft: Draft) -> None:
    lobby = current(draft.state)
    if lobby.earlier:
        draft.set(lobby=replace(lobby, players=lobby.earlier[-1], earlier=lobby.earlier[:-1]))
        draft.event = Undone(roll=False)
    elif lobby.from_game:
        _return_to_game(draft)
    else:
        draft.set(place="home")
        draft.event = Moved()


def _return_to_game(draft: Draft) -> None:
    if draft.state.session is None:
        raise Refusal("nothing-to-undo")
    sessions.resume(draft)
