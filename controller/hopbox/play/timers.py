"""What happens by itself: auto pace, the hourglass, the time limit, attract mode and sleep."""

from collections.abc import Callable

from hopbox.play import overlays, sessions
from hopbox.play.draft import Draft
from hopbox.play.intents import Call
from hopbox.play.state import State

# Auto pace needs no press, so only a far longer silence means that everyone has gone home.
UNATTENDED_SECONDS = 3 * 3600.0

Timer = tuple[float, Callable[[Draft], None]]


def next_timer(state: State, now: float) -> Timer | None:
    if state.mode == "asleep":
        return None
    timings = state.settings.timings
    sleep_after = timings.sleep_seconds
    timers: list[Timer] = []
    if state.overlays:
        if (at := overlays.due(state)) is not None:
            timers.append((at, overlays.tick))
    elif is_playing(state):
        host, desk = sessions.look(state, now)
        if countdown := host.countdown(desk):
            timers.append((countdown.ends_at, _end_countdown))
        if limit := host.time_limit(desk):
            timers.append((limit.ends_at, _call_time))
        if countdown or state.call_ended_at is None:
            sleep_after = max(sleep_after, UNATTENDED_SECONDS)
    elif state.mode == "awake":
        timers.append((state.touched_at + timings.attract_seconds, _attract))
    timers.append((state.touched_at + sleep_after, _sleep))
    return min(timers, key=lambda timer: timer[0])


def is_playing(state: State) -> bool:
    """Whether the game's clock runs."""
    session = state.in_play
    if session is None or sessions.is_over(session):
        return False
    return state.mode == "awake" and not state.overlays


def _end_countdown(draft: Draft) -> None:
    with sessions.hosting(draft, undoable=False) as (host, desk):
        intent = host.countdown_ended(desk)
    if intent is not None:
        sessions.act(draft, intent)


def _call_time(draft: Draft) -> None:
    with sessions.hosting(draft, undoable=False) as (host, desk):
        host.act(desk, Call("time"))


def _attract(draft: Draft) -> None:
    draft.set(mode="attract")


def _sleep(draft: Draft) -> None:
    draft.set(mode="asleep")
