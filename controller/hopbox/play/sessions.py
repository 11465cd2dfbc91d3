"""What every game in play has in common: the host's desk, UNDO, and who is playing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from hopbox.play.desk import Desk
from hopbox.play.draft import Draft
from hopbox.play.host import Host
from hopbox.play.hosts import HOSTS
from hopbox.play.intents import Add, Choose, Intent, Remove, Rename
from hopbox.play.messages import Face, Mark, Recall, Recalled, Rewind, Shuffled
from hopbox.play.names import free_key, tidy
from hopbox.play.state import Session, State
from hopbox.rules import base as rules
from hopbox.rules.base import Refusal
from hopbox.scene import ANIMALS, Option, Value
from hopbox.scene.panel import Corrected, Joined, Left, Resumed, Undone

Hosting = tuple[Host[Any, Any], Desk[Any, Any]]


def look(state: State, now: float) -> Hosting:
    """The game in play, to be read only."""
    return HOSTS[current(state).name], Desk(state, now)


def current(state: State) -> Session:
    if state.session is None:
        raise Refusal("not-now")
    return state.session


def is_over(session: Session) -> bool:
    return HOSTS[session.name].rules.is_over(session.game)


@contextmanager
def hosting(draft: Draft, *, undoable: bool = True) -> Iterator[Hosting]:
    """The game in play, to be changed. What the block does is one press for UNDO."""
    host, desk = look(draft.state, draft.now)
    before = current(draft.state)
    yield host, desk
    host.carry_on(desk)
    old_values = None if desk.values == before.values else before.values
    changed = bool(desk.steps or old_values) or desk.flow != before.flow
    marked = undoable and changed and not desk.sealed
    if marked:
        draft.changes.append(Mark(before.keys, before.flow, old_values))
    draft.changes += desk.steps
    session = replace(
        before,
        game=desk.game,
        flow=desk.flow,
        keys=desk.keys,
        values=desk.values,
        owed=desk.owed,
        undoable=0 if desk.sealed else before.undoable + marked,
        sealed=before.sealed or desk.sealed,
    )
    draft.set(session=session)
    if desk.best is not draft.state.preferences.best:
        draft.remember(best=desk.best)
    if is_over(session) and not is_over(before):
        draft.set(overlays=())
    draft.event = desk.event or draft.event
    draft.request = desk.request


def act(draft: Draft, intent: Intent) -> None:
    with hosting(draft) as (host, desk):
        match intent:
            case Add(name):
                _join(host, desk, tidy(name))
            case Remove(seat):
                _leave(host, desk, seat)
            case Rename(seat, name):
                desk.do(rules.Rename(host.name_of(desk.game, seat), tidy(name)))
                desk.event = Corrected()
            case Choose(option, value):
                check_choice(host.options(desk), option, value)
                host.act(desk, intent)
                desk.event = Corrected()
            case _:
                host.act(desk, intent)


def take_draw(draft: Draft, answer: Face | Shuffled) -> None:
    session = current(draft.state)
    draft.set(session=replace(session, draws=session.draws + 1))
    with hosting(draft) as (host, desk):
        host.act(desk, answer)


def toggle_player(draft: Draft, key: int) -> None:
    with hosting(draft) as (host, desk):
        seat = desk.keys.get(key)
        if seat is None:
            _join(host, desk, ANIMALS[key - 1])
        elif host.seats(desk.game)[seat].left:
            _join(host, desk, host.name_of(desk.game, seat))
        else:
            _leave(host, desk, seat)


def resume(draft: Draft) -> None:
    session = current(draft.state)
    draft.set(place="game", overlays=(), session=replace(session, interrupted=False))
    draft.event = Resumed()
    if session.interrupted:
        with hosting(draft, undoable=False) as (host, desk):
            host.restarted(desk)


def ask_to_undo(draft: Draft) -> None:
    session = current(draft.state)
    if session.sealed and not session.undoable:
        host, desk = look(draft.state, draft.now)
        raise Refusal(host.why_sealed(desk))
    if not session.undoable:
        raise Refusal("nothing-to-undo")
    draft.request = Recall()


def undo(draft: Draft, past: Recalled) -> None:
    later = current(draft.state)
    earlier = replace(
        later,
        game=past.game,
        flow=past.mark.flow,
        keys=past.mark.keys,
        values=past.mark.values or later.values,
        undoable=later.undoable - 1,
    )
    draft.set(session=earlier)
    draft.changes.append(Rewind())
    draft.event = Undone(roll=False)
    with hosting(draft, undoable=False) as (host, desk):
        host.rewound(desk, later.flow, past.undone)


def check_choice(options: tuple[Option, ...], name: str, value: Value) -> None:
    choices = next((option.choices for option in options if option.name == name), ())
    # To Python, True is 1.
    if not any(type(choice) is type(value) and choice == value for choice in choices):
        raise Refusal("bad-value")


def _join(host: Host[Any, Any], desk: Desk[Any, Any], name: str) -> None:
    desk.do(rules.Join(name))
    seats = host.seats(desk.game)
    seat = next(seat for seat, who in enumerate(seats) if who.name == name)
    if seat not in desk.keys.values():
        held = {key for key, holder in desk.keys.items() if not seats[holder].left}
        if key := free_key(name, held, sum(not who.left for who in seats)):
            desk.keys = {**desk.keys, key: seat}
    desk.event = Joined(desk.player(seat, seats[seat]))


def _leave(host: Host[Any, Any], desk: Desk[Any, Any], seat: int) -> None:
    desk.do(rules.Leave(host.name_of(desk.game, seat)))
    desk.event = Left(desk.player(seat, host.seats(desk.game)[seat]))
