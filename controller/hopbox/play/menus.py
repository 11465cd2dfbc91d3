"""What each menu lists, and what its lines do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct

from hopbox.play import lobby, self_test, sessions
from hopbox.play.draft import Draft
from hopbox.play.hop_to_it import extra_time
from hopbox.play.hosts import find_preset
from hopbox.play.intents import Call, Choose, Remove
from hopbox.play.messages import EraseAll, PowerOff
from hopbox.play.names import KEYS
from hopbox.play.state import Overlay, State
from hopbox.scene import ANIMALS, Option, Player, Value
from hopbox.scene.panel import Corrected, Lesson, Moved, Named

VOLUMES = (1, 2, 3, 4, 5)

Action = Callable[[Draft], None]
T = TypeVar("T")


class Page(Overlay, frozen=True):
    title: str
    number: int = 0
    earlier: tuple[State, ...] = ()  # before each change that was made on it, for UNDO


class Tour(Overlay, frozen=True):
    token: int = 1


class Inviting(Overlay, frozen=True):
    pass


class ShuttingDown(Overlay, frozen=True):
    pass


class Entry(Struct, frozen=True):
    action: Action
    label: str = ""
    player: Player | None = None
    value: Value | None = None


def lines(state: State, now: float, title: str) -> list[Entry]:
    return _MENUS[title](state, now)


def teach(draft: Draft) -> None:
    state = draft.state
    if state.in_play:
        host, desk = sessions.look(state, draft.now)
        draft.event = Lesson(host.lesson(desk.values, on_paper=not host.seats(desk.game)))
    else:
        gathered = lobby.current(state)
        preset, host = find_preset(gathered.preset)
        on_paper = preset.usually_on_paper and host.on_paper(gathered)
        draft.event = Lesson(host.lesson(gathered.values, on_paper=on_paper))


def show_pictures(draft: Draft) -> None:
    draft.open(Tour())
    draft.remember(pictures_seen=True)
    draft.event = Named(1)


def erase(draft: Draft) -> None:
    draft.set(place="home", lobby=None, session=None, previous=None, overlays=())
    draft.remember(best={}, class_list=())
    draft.changes.append(EraseAll())
    draft.event = Moved()


def _paused(state: State, now: float) -> list[Entry]:
    host, desk = sessions.look(state, now)
    options = ("options",) if host.options(desk) else ()
    own = list(host.menu(desk))
    if "players" in own and any(player.key is None for player in host.players(desk)):
        own.append("remove")  # a class has too few keys to go round
    # Key 1 is also Rabbit's, so a stray press of it must not be enough to drop a game.
    leave = _new_game if host.rules.is_over(desk.game) else _opens(Page("new-game"))
    return [Entry(leave, "new-game"), *_plain(*own, *options, "how-to-play", "box", "shut-down")]


def _box(state: State, now: float) -> list[Entry]:
    chosen = state.preferences
    return [
        _preference("volume", chosen.volume, VOLUMES),
        _preference("sound", chosen.sound, (True, False)),
        _preference("language", chosen.language, state.languages),
        *_plain("shut-down"),
        _preference("pages", state.pages_on, (True, False)),
        *(_plain("invite") if state.pages_on else ()),
        *_plain("self-test", "erase"),
    ]


def _options(state: State, now: float) -> list[Entry]:
    if state.in_play:
        host, desk = sessions.look(state, now)
        return [_option(option, sessions.act) for option in host.options(desk)]
    gathered = lobby.current(state)
    found = [_option(option, lobby.in_lobby) for option in lobby.options(gathered)]
    return found + _plain(*find_preset(gathered.preset)[1].lobby_menu, "how-to-play")


def _players(state: State, now: float) -> list[Entry]:
    host, desk = sessions.look(state, now)
    players, seats = host.players(desk), host.seats(desk.game)
    found = []
    for key in KEYS:
        seat = desk.keys.get(key)
        player = (
            Player(-1, ANIMALS[key - 1], key) if seat is None else desk.player(seat, seats[seat])
        )
        toggle = partial(sessions.toggle_player, key=key)
        found.append(Entry(toggle, player=player, value=player in players))
    return found


def _remove(state: State, now: float) -> list[Entry]:
    host, desk = sessions.look(state, now)
    return [
        Entry(partial(sessions.act, intent=Remove(player.id)), player=player)
        for player in host.players(desk)
    ]


def _fix(state: State, now: float) -> list[Entry]:
    host, desk = sessions.look(state, now)

    def edit(draft: Draft, player: Player) -> None:
        draft.open(host.editor(desk, player))

    return [
        Entry(partial(edit, player=player), player=player, value=row.score)
        for player, row in zip(host.players(desk), host.rules.results(desk.game), strict=True)
    ]


def _extra_time(state: State, now: float) -> list[Entry]:
    gathered = lobby.current(state)
    found = []
    for key in KEYS:
        holders = (player for player in gathered.players if player.key == key)
        seconds = extra_time.seconds_for(gathered.values, key)
        longer = _after(seconds, extra_time.SECONDS)
        lengthen = partial(lobby.set_value, name=extra_time.option_for(key), value=longer)
        player = next(holders, Player(-1, ANIMALS[key - 1], key))
        found.append(Entry(lengthen, player=player, value=seconds))
    return found


def _are_you_sure(action: Action) -> Callable[[State, float], list[Entry]]:
    return lambda state, now: [Entry(Draft.back, "no"), Entry(action, "yes")]


def _option(option: Option, act: Callable[[Draft, Choose], None]) -> Entry:
    def cycle(draft: Draft) -> None:
        act(draft, Choose(option.name, _after(option.value, option.choices)))

    return Entry(cycle, option.name, value=option.value)


def _preference(name: str, value: Value, choices: Sequence[Value]) -> Entry:
    def cycle(draft: Draft) -> None:
        draft.remember(**{name: _after(value, choices)})
        draft.event = Corrected()

    return Entry(cycle, name, value=value)


def _after(value: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(value) + 1) % len(choices)] if value in choices else choices[0]


def _new_game(draft: Draft) -> None:
    draft.set(place="home", overlays=())
    draft.event = Moved()


def _shut_down(draft: Draft) -> None:
    draft.swap(ShuttingDown())
    draft.request = PowerOff()


def _call(call: Call) -> Action:
    def action(draft: Draft) -> None:
        sessions.resume(draft)
        sessions.act(draft, call)

    return action


def _opens(overlay: Overlay) -> Action:
    return lambda draft: draft.open(overlay)


def _plain(*labels: str) -> list[Entry]:
    return [Entry(_ACTIONS.get(label) or _opens(Page(label)), label) for label in labels]


# Any other label opens the menu of that name.
_ACTIONS: dict[str, Action] = {
    "redo-turn": _call(Call("again")),
    "how-to-play": teach,
    "pictures": show_pictures,
    "fix-passport": _opens(Page("fix")),
    "fix-score": _opens(Page("fix")),
    "call-time": _call(Call("time")),
    "someone-won": _call(Call("won")),
    "tie-break": _call(Call("tie-break")),
    "invite": _opens(Inviting()),
    "self-test": self_test.begin,
}

_MENUS: dict[str, Callable[[State, float], list[Entry]]] = {
    "paused": _paused,
    "game-over": _paused,
    "new-game": _are_you_sure(_new_game),
    "box": _box,
    "options": _options,
    "players": _players,
    "remove": _remove,
    "fix": _fix,
    "extra-time": _extra_time,
    "erase": _are_you_sure(erase),
    "shut-down": _are_you_sure(_shut_down),
}
