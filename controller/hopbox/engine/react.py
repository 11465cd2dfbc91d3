"""The way in: `start` makes the first state, and `react` makes each next one."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import guards, sessions, themes, timers
from hopbox.engine.events import Lesson, Refused, Reminded, Started
from hopbox.engine.game import Games
from hopbox.engine.intents import BUTTONS, Go, Tap
from hopbox.engine.messages import (
    CallEnded,
    Change,
    EraseFailed,
    Face,
    FaultChanged,
    HeldAtStart,
    Input,
    PlayedThemes,
    PowerOffFailed,
    Press,
    Recalled,
    Reloaded,
    Request,
    Saved,
    Scan,
    Shaken,
    Shuffled,
    Stroke,
    Tick,
)
from hopbox.engine.scene import Moment
from hopbox.engine.state import Draft, Router, State, Timer
from hopbox.settings import Settings


class Outcome(Struct, frozen=True):
    state: State
    changes: Sequence[Change] = ()
    request: Request | None = None
    refusal: str | None = None


def start(
    settings: Settings,
    saved: Saved,
    now: float,
    *,
    games: Games,
    router: Router,
    boot: str,
    languages: tuple[str, ...],
    held: Collection[str] = (),
    seed: int = 0,
) -> State:
    moment = Moment(0, now, Started())
    state = State(settings, games, router, boot, languages, saved.preferences, moment, now, now, ())
    state.seed, state.said = seed, saved.preferences.said
    draft = Draft(state, now)
    router.load(draft, saved)
    state.modes = draft.state.modes
    router.take(state, draft, HeldAtStart(frozenset(held)))
    return _finish(state, draft).state


def react(state: State, given: Input, now: float) -> Outcome:
    # What this notes in the copy holds even if the input is refused.
    state, timer = copy(state), None
    if isinstance(given, Stroke):
        given = state.router.as_press(state, given)
    if isinstance(given, Press) and _is_ignored(state, given.button, now):
        return Outcome(state)
    if isinstance(given, Tick):
        timer = timers.next_timer(state)
        if timer is None or timers.due(state, timer) > now:
            return Outcome(state)
        state.fired += (timer,)
    if isinstance(given, Press | Stroke | Tap | Shaken | Scan):
        state.touched_at = now
    draft = Draft(state, now)
    try:
        _take(state, draft, timer or given)
        state.router.follow(state, draft)
    except Refusal as refusal:
        if refusal.reason == "too-soon" and isinstance(given, Tap) and given.intent == Go():
            state.held_back_at = now
        draft = Draft(state, now)
        if not isinstance(given, Tap):  # a page explains it to its own user, not to the room
            draft.event = Refused(refusal.reason)
        return replace(_finish(state, draft), refusal=refusal.reason)
    return _finish(state, draft)


def shown(state: State, now: float, said: Mapping[str, int]) -> State:
    """Start the moment now, however long the disk took. `said` is from the calls before it."""
    return replace(state, moment=replace(state.moment, at=now), said={**state.said, **said})


def glanced(state: State, now: float) -> State:
    """Likewise for a glance."""
    return replace(state, glance=state.glance and replace(state.glance, at=now))


def due(state: State, now: float) -> float | None:
    """When the flow next wants a `Tick`."""
    timer = timers.next_timer(state)
    return timers.due(state, timer) if timer else None


def armed_for(state: State, now: float) -> int | None:
    """The question that a shake of the die would answer."""
    return state.question if state.views[1].wants_roll else None


def to_save(before: State, after: State, now: float) -> Saved | None:
    """What must be on disk before `after` is shown, if that has changed."""
    same_game = after.session is before.session and after.in_play is before.in_play
    if same_game and after.preferences is before.preferences:
        return None
    session = after.session and after.session.stopped(now)
    return Saved(after.preferences, session, in_play=after.in_play is not None)


def _is_ignored(state: State, button: str, now: float) -> bool:
    double = guards.is_double_tap(state, button, now)
    # Drumming on GO counts once. Any other key gets through every so often, for counting up.
    if not double or button == "go":
        state.last_press = (button, now)
    too_soon = guards.is_too_soon(state, BUTTONS[button], now)
    if too_soon and button == "go":
        state.held_back_at = now
    return double or too_soon


def _take(before: State, draft: Draft, given: Input | Timer) -> None:
    state = draft.state
    match given:
        case Timer():
            timers.fire(draft, given)
        case CallEnded(moment) if moment == state.moment.id and state.call_ended_at is None:
            state.call_ended_at = draft.now
        case Shaken(question, face) if question == armed_for(before, draft.now):
            if not guards.is_too_soon(before, Go(), draft.now):
                draft.bottom.handle(draft, Face(face, serial=True))
        case Face():
            state.serial_die = given.serial
            state.modes[-1].handle(draft, given)
        case Shuffled():
            draft.bottom.handle(draft, given)
        case Recalled():
            sessions.undo(draft, given)
        case PowerOffFailed():
            state.modes[-1].handle(draft, given)
        case PlayedThemes(ids):
            themes.forget_old(draft, ids)
        case EraseFailed():
            raise Refusal("not-erased")
        case FaultChanged(fault, present):
            others = tuple(other for other in state.faults if other != fault)
            state.faults = (*others, fault) if present else others
        case Reloaded(saved, afresh=True):
            state.preferences, state.alertness = saved.preferences, "awake"
            state.class_edits = {}
            state.touched_at, draft.event = draft.now, Started()
            state.router.load(draft, saved)
        case Reloaded(saved):
            _reload(draft, saved)
        case _:
            state.router.take(before, draft, given)


def _reload(draft: Draft, saved: Saved) -> None:
    """What has been played since the start goes on. If nothing has, the save is offered."""
    state = draft.state
    state.preferences = saved.preferences
    if state.session and saved.session and state.session.game == saved.session.game:
        state.previous = saved.previous and sessions.interrupt(saved.previous)
    elif state.place == "lobby":
        state.session = saved.session and sessions.interrupt(saved.session)
    else:
        state.router.load(draft, saved)
        draft.event = Started()


def _finish(before: State, draft: Draft) -> Outcome:
    event, state = draft.event, draft.state
    if event is not None:
        moved = before.clock_runs != state.clock_runs
        if moved:  # A game that has played itself to the end must not fall asleep as it does so.
            state.touched_at = draft.now
        state.moment, state.glance = Moment(state.moment.id + 1, draft.now, event), None
        # A child who keeps pressing a wrong key must not hold auto pace up.
        refused = isinstance(event, Refused)
        state.call_ended_at = (state.call_ended_at or draft.now) if refused else None
        state.question += moved or not event.keeps_question
        state.revision += not isinstance(event, Refused | Lesson | Reminded)
        if before.place != state.place or event.new_players:
            state.players_since = state.question
    else:
        state.revision += bool(draft.changes)
    if event is None and draft.glance is not None:
        state.glance = Moment(state.glance.id + 1 if state.glance else 0, draft.now, draft.glance)
    _run_clock(before, draft)
    if state.fired and not draft.request:
        state.fired = tuple(timer for timer in state.fired if timer in state.views[1].timers)
    return Outcome(state, draft.changes, draft.request)


def _run_clock(before: State, draft: Draft) -> None:
    """Start or stop the clock. A game that has changed is saved, so its clock counts from now."""
    state, session = draft.state, draft.state.session
    # A game that is waiting for the daemon's answer has no view yet.
    runs = state.clock_runs and (draft.request is not None or not state.views[0].held)
    if session is None:
        return
    on_show = state.in_play is not None and state.alertness == "awake" and not session.interrupted
    on_show = on_show and not state.is_over(session)
    running = tuple(each.since is not None for each in (session.clock, session.on_show))
    if session is not before.session or running != (runs, on_show):
        state.session = replace(
            session,
            clock=session.clock.set(state.now, runs=runs),
            on_show=session.on_show.set(state.now, runs=on_show),
        )
