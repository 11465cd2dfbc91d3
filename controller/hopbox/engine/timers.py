"""What happens by itself: the timers of the mode on show, a reminder, attract mode and sleep."""

from copy import copy

from hopbox.engine import guards
from hopbox.engine.events import Reminded
from hopbox.engine.scene import Intent
from hopbox.engine.state import Draft, State, Timer

# Auto pace needs no press, so only a far longer silence means that everyone has gone home.
UNATTENDED_SECONDS = 3 * 3600.0
REMIND_SECONDS = 20.0
SAVE_CLOCK_SECONDS = 25.0  # the most that a power cut can take off the time played


class _Remind(Intent, frozen=True):
    pass


class _SaveClock(Intent, frozen=True):
    pass


class _Attract(Intent, frozen=True):
    pass


class _Sleep(Intent, frozen=True):
    pass


def next_timer(state: State) -> Timer | None:
    """A timer fires once, even if its intent is refused and its mode still lists it."""
    if state.alertness == "asleep":
        return None
    timings, view = state.settings.timings, state.views[1]
    timers = [timer for timer in view.timers if timer not in state.fired]
    sleep_after = timings.sleep_seconds
    if state.clock_runs:
        if view.countdown or view.runs_itself or state.call_ended_at is None:
            sleep_after = max(sleep_after, UNATTENDED_SECONDS)
    elif state.alertness == "awake" and not state.in_menu:
        timers.append(Timer(state.touched_at + timings.attract_seconds, _Attract()))
    if (quiet_since := _waiting_since(state)) is not None:
        timers.append(Timer(quiet_since + REMIND_SECONDS, _Remind()))
    if state.session and (saved_at := state.session.clock.since) is not None:
        timers.append(Timer(saved_at + SAVE_CLOCK_SECONDS, _SaveClock()))
    timers.append(Timer(state.touched_at + sleep_after, _Sleep()))
    return min(timers, key=lambda timer: timer.at)


def _waiting_since(state: State) -> float | None:
    """A lobby or a game that has had its say and needs a press gives one reminder."""
    in_lobby = state.place == "lobby" and state.alertness == "awake" and not state.in_menu
    if not (in_lobby or state.clock_runs) or not state.views[1].waits:
        return None
    if state.call_ended_at is None or isinstance(state.moment.event, Reminded):
        return None
    return max(state.call_ended_at, state.moment.at, state.touched_at)


def due(state: State, timer: Timer) -> float:
    """No timer cuts a result short, any more than a press may."""
    guarded = guards.until(state) if timer in state.views[1].timers else None
    return max(timer.at, guarded or timer.at)


def fire(draft: Draft, timer: Timer) -> None:
    match timer.intent:
        case _Remind():
            draft.event = Reminded()
        case _SaveClock():
            draft.state.session = copy(draft.state.session)  # A new object is what gets saved.
        case _Attract():
            draft.state.alertness = "attract"
        case _Sleep():
            draft.state.alertness = "asleep"
        case intent:
            draft.state.modes[-1].handle(draft, intent)
