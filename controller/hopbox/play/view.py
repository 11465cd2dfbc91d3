"""What a state looks like: the Scene for the room, and the report for other programs."""

from typing import Any, Literal

from hopbox.play import lobby, overlays, routing, sessions, timers
from hopbox.play.hosts import find_preset, presets
from hopbox.play.state import Gathering, State
from hopbox.scene import Countdown, Option, Scene, Screen, Version
from hopbox.scene.panel import Home, Lobby, SelfTest, Tile


def scene(state: State, now: float) -> Scene:
    options: tuple[Option, ...] = ()
    countdown: Countdown | None = None
    time_limit: Countdown | None = None
    if session := state.in_play:
        host, desk = sessions.look(state, now)
        screen, hint = host.show(desk)
        options = host.options(desk)
        can_undo = session.undoable > 0 or not (session.sealed or session.owed)
        if timers.is_playing(state):
            countdown, time_limit = host.countdown(desk), host.time_limit(desk)
    elif state.place == "lobby":
        screen, hint = _lobby(state)
        options, can_undo = lobby.options(lobby.current(state)), True
    else:
        screen, hint, can_undo = _home(state), "pick-game", state.session is not None
    behind = None
    if state.overlays:
        behind, (screen, hint) = screen, overlays.show(state, now)
    preferences = state.preferences
    return Scene(
        screen=screen,
        hint=hint,
        moment=state.moment,
        version=Version(state.boot, state.question, state.revision),
        mode=state.mode,
        behind=behind,
        options=options,
        countdown=countdown,
        time_limit=time_limit,
        can_undo=can_undo,
        die=_die(state, now),
        faults=state.faults,
        language=preferences.language,
        volume=preferences.volume if preferences.sound or isinstance(screen, SelfTest) else 0,
        islands=state.settings.islands.names,
    )


def report(state: State, now: float) -> dict[str, Any]:
    """The body of `GET /api/state`."""
    game = asking = None
    if state.in_play:
        host, desk = sessions.look(state, now)
        game, asking = host.rules.report(desk.game), host.asking(desk)
    return {"screen": screen_name(state), "game": game, "asking": asking, "die": _die(state, now)}


def screen_name(state: State) -> str:
    return "menu" if state.overlays else state.place


def _home(state: State) -> Home:
    return Home(
        tuple(
            Tile(preset.key, preset.name, _minutes(state, lobby.gathering(state, preset.name)))
            for preset, _ in presets()
        )
    )


def _lobby(state: State) -> tuple[Screen, str]:
    gathered = lobby.current(state)
    host = find_preset(gathered.preset)[1]
    paper = host.on_paper(gathered)
    screen = Lobby(
        preset=gathered.preset,
        game=host.rules.name,
        players=gathered.players,
        minutes=_minutes(state, gathered),
        paper=paper,
        offers_pictures=routing.offers_pictures(state),
    )
    return screen, "start" if gathered.players else "start-paper" if paper else "join"


def _minutes(state: State, gathered: Gathering) -> int:
    preset, host = find_preset(gathered.preset)
    return max(1, host.minutes(gathered, preset, state.settings))


def _die(state: State, now: float) -> Literal["serial", "built-in", "keyed"]:
    if state.in_play:
        host, desk = sessions.look(state, now)
        if host.uses_thrown_die(desk):
            return "keyed"
    return "serial" if state.serial_die else "built-in"
