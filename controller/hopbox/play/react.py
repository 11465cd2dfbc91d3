"""The way in: `start` makes the first state, and `react` makes each next one."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from hopbox.play import routing, self_test, sessions, timers
from hopbox.play.draft import Draft
from hopbox.play.intents import Tap
from hopbox.play.menus import Page, ShuttingDown
from hopbox.play.messages import (
    CallEnded,
    Change,
    DieLinked,
    Face,
    FaultChanged,
    Input,
    PowerOffFailed,
    Press,
    Recalled,
    Reloaded,
    Request,
    Saved,
    Shaken,
    Shuffled,
    Tick,
)
from hopbox.play.state import Clock, State
from hopbox.rules.base import Refusal
from hopbox.scene import Moment
from hopbox.scene.island_hop import Claimed, Hopped, TimeCalled
from hopbox.scene.panel import Begun, Corrected, Joined, Left, Lesson, Opened, Refused, Started
from hopbox.settings import Settings

# After these, GO still means what it meant, so a page's next tap is not stale.
_SAME_QUESTION = (Claimed, Hopped, Joined, Left, Corrected, TimeCalled, Lesson, Refused)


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
    boot: str,
    languages: tuple[str, ...],
    held: Collection[str] = (),
) -> State:
    state = State(settings, boot, languages, saved.preferences, Moment(0, now, Started()), now)
    draft = Draft(state, now)
    _load(draft, saved)
    if "stop" in held:
        self_test.begin(draft)
    return _finish(state, draft).state


def react(state: State, given: Input, now: float) -> Outcome:
    if isinstance(given, Press):
        double = routing.is_double_tap(state, given.button, now)
        # Drumming on GO counts once. Any other key gets through every so often, for counting up.
        if not double or given.button == "go":
            state = replace(state, last_press=(given.button, now))
        if double:
            return Outcome(state)
    if isinstance(given, Press | Tap | Shaken):
        state = replace(state, touched_at=now)
    draft = Draft(state, now)
    try:
        _take(draft, given)
    except Refusal as refusal:
        draft = Draft(state, now)
        if not isinstance(given, Tap):  # a page explains it to its own user, not to the room
            draft.event = Refused(refusal.reason)
        return replace(_finish(state, draft), refusal=refusal.reason)
    return _finish(state, draft)


def shown(state: State, now: float) -> State:
    """Start the present moment's animation now, however long the disk took."""
    return replace(state, moment=replace(state.moment, at=now))


def due(state: State, now: float) -> float | None:
    """When the flow next wants a `Tick`."""
    timer = timers.next_timer(state, now)
    return timer[0] if timer else None


def armed_for(state: State, now: float) -> int | None:
    """The question that a shake of the die would answer."""
    if not timers.is_playing(state):
        return None
    host, desk = sessions.look(state, now)
    return state.question if host.wants_roll(desk) else None


def to_save(before: State, after: State, now: float) -> Saved | None:
    """What must be on disk before `after` is shown, if that has changed."""
    same_game = after.session is before.session and after.in_play is before.in_play
    if same_game and after.preferences is before.preferences:
        return None
    session = after.session and replace(after.session, clock=Clock(after.session.clock.read(now)))
    return Saved(after.preferences, session, in_play=after.in_play is not None)


def _take(draft: Draft, given: Input) -> None:
    state = draft.state
    match given:
        case Press(button):
            routing.press(draft, button)
        case Tap():
            routing.tap(draft, given)
        case Tick():
            timer = timers.next_timer(state, draft.now)
            if timer and timer[0] <= draft.now:
                timer[1](draft)
        case CallEnded(moment) if moment == state.moment.id and state.call_ended_at is None:
            draft.set(call_ended_at=draft.now)
        case Shaken(question, face) if question == armed_for(state, draft.now):
            sessions.take_draw(draft, Face(face, serial=True))
        case Face():
            draft.set(serial_die=given.serial)
            if state.overlays and isinstance(test := state.overlays[-1], self_test.Testing):
                self_test.rolled(draft, test, given)
            else:
                sessions.take_draw(draft, given)
        case Shuffled():
            sessions.take_draw(draft, given)
        case Recalled():
            sessions.undo(draft, given)
        case DieLinked(linked):
            draft.set(serial_die=linked)
        case FaultChanged(fault, present):
            others = tuple(other for other in state.faults if other != fault)
            draft.set(faults=(*others, fault) if present else others)
        case Reloaded(saved):
            _load(draft, saved)
            draft.event = Started()
        case PowerOffFailed():
            draft.set(overlays=tuple(o for o in state.overlays if not isinstance(o, ShuttingDown)))
            draft.event = Refused("cannot-shut-down")


def _load(draft: Draft, saved: Saved) -> None:
    """An unfinished game is offered again, paused. One that was put aside waits for UNDO."""
    draft.set(place="home", session=None, previous=None, overlays=())
    if saved.session and not sessions.is_over(saved.session):
        draft.set(session=replace(saved.session, interrupted=True))
        if saved.in_play:
            draft.set(place="game", overlays=(Page("paused"),))


def _finish(before: State, draft: Draft) -> Outcome:
    _run_clock(draft)
    event, state = draft.event, draft.state
    if event is not None:
        moved = timers.is_playing(before) != timers.is_playing(state)
        question = state.question + (moved or not isinstance(event, _SAME_QUESTION))
        refused = isinstance(event, Refused)
        new_players = before.place != state.place or isinstance(event, Opened | Begun | Started)
        draft.set(
            # A game that has played itself to the end must not fall asleep as it does so.
            touched_at=draft.now if moved else state.touched_at,
            moment=Moment(state.moment.id + 1, draft.now, event),
            # A child who keeps pressing a wrong key must not hold auto pace up.
            call_ended_at=(state.call_ended_at or draft.now) if refused else None,
            question=question,
            revision=state.revision + (not isinstance(event, Refused | Lesson)),
            players_since=question if new_players else state.players_since,
        )
    return Outcome(draft.state, draft.changes, draft.request)


def _run_clock(draft: Draft) -> None:
    session, playing = draft.state.session, timers.is_playing(draft.state)
    if session and playing != (session.clock.since is not None):
        clock = Clock(session.clock.read(draft.now), draft.now if playing else None)
        draft.set(session=replace(session, clock=clock))
