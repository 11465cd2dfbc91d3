"""What a state looks like: the Scene for the room, and the report for other programs."""

from typing import Any, Literal

from hopbox.engine import company, guards, themes
from hopbox.engine.intents import Go, Undo
from hopbox.engine.scene import Action, DieRolled, Scene, Version
from hopbox.engine.state import State


def scene(state: State, now: float) -> Scene:
    (bottom, top), preferences = state.views, state.preferences
    return Scene(
        screen=top.screen,
        hint=top.hint,
        waits=top.waits,
        moment=state.moment,
        glance=state.glance,
        said=state.said,
        version=Version(state.boot, state.question, state.revision),
        mode=state.alertness,
        behind=bottom.screen if state.in_menu else None,
        options=bottom.options,
        countdown=bottom.countdown,
        time_limit=bottom.time_limit,
        can_undo=bottom.can_undo,
        die=_die(state),
        faults=state.faults,
        language=preferences.language,
        volume=preferences.volume if preferences.sound or top.screen.is_a_test else 0,
        theme=themes.find(state, themes.in_hand(state)),
        places=top.places or bottom.places,
        calm=preferences.calm,
        guard_until=guards.until(state),
        held=bottom.held and state.clock_runs,
        music=bottom.music,
        game=bottom.game,
        class_id=bottom.class_id,
        on_paper=bottom.on_paper,
        actions=_actions(state),
        agenda=bottom.agenda,
        standings=bottom.standings,
        controls=preferences.controls,
        say_like=company.spellings(preferences.groups, bottom.players),
    )


def report(state: State, now: float) -> dict[str, Any]:
    """The body of `GET /api/state`."""
    session = state.in_play
    return {
        "screen": screen_name(state),
        "game": session and state.games[session.name].rules.report(session.game),
        "asking": state.views[0].asking,
        "die": _die(state),
        "moving": is_moving(state, now),
    }


def is_moving(state: State, now: float) -> bool:
    event = state.moment.event
    shown_for = event.seconds if isinstance(event, DieRolled) else 0.0
    return state.views[0].moving and now >= state.moment.at + shown_for


def screen_name(state: State) -> str:
    return state.modes[-1].name


def _actions(state: State) -> tuple[Action, ...]:
    bottom, top = state.views
    actions = top.actions
    if state.in_menu:
        leave = Action(Go(), "action.resume" if state.in_play else "action.done", button="go")
        actions += (leave, *(action for action in bottom.actions if action.button is None))
    return (*actions, Action(Undo(), "action.undo", bottom.can_undo, "undo"))


def _die(state: State) -> Literal["serial", "built-in", "keyed"]:
    if state.views[0].thrown_die:
        return "keyed"
    return "serial" if state.serial_die else "built-in"
