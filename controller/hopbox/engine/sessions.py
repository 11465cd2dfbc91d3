"""What every game in play has in common: its host at work, UNDO, and resuming."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import company
from hopbox.engine.events import Resumed, Undone
from hopbox.engine.game_draft import GameDraft
from hopbox.engine.host import Host, host_of, play, take_back
from hopbox.engine.messages import Mark, Recall, Recalled, Rewind
from hopbox.engine.phases import PhaseOver
from hopbox.engine.rules import End, Step
from hopbox.engine.saved import Session
from hopbox.engine.scene import Intent
from hopbox.engine.state import Draft, State

Hosting = tuple[Host[Any, Any], GameDraft[Any, Any]]


def current(state: State) -> Session:
    if state.session is None:
        raise Refusal("not-now")
    return state.session


def can_end(state: State) -> bool:
    session = current(state)
    return End in state.games[session.name].rules.steps and not state.is_over(session)


def look(state: State) -> Hosting:
    """The game in play, to be read only."""
    session = current(state)
    host = host_of(state.games[session.name])
    return host, GameDraft(state, session, host.phases)


@contextmanager
def hosting(draft: Draft, intent: Intent | None = None) -> Iterator[Hosting]:
    """The game in play, to be changed. What the block does with an intent is one UNDO."""
    state, before = draft.state, current(draft.state)
    host, after = look(state)
    yield host, after
    old_values = None if after.values == before.values else before.values
    old_company = None if after.company == before.company else before.company
    edits = tuple(after.register.edits)
    changed = bool(after.steps or old_values or old_company or edits) or after.flow != before.flow
    changed |= after.in_phase != before.phase and not before.held
    marked = (
        bool(after.steps or edits)
        if isinstance(intent, PhaseOver)
        else bool(intent and intent.undoable)
    )
    marked &= changed and not after.sealed
    if marked:
        draft.changes.append(
            Mark(before.keys, before.flow, old_values, before.phase, old_company, edits)
        )
    draft.changes += after.steps
    state.session = replace(
        before,
        game=after.game,
        flow=after.flow,
        keys=after.keys,
        values=after.values,
        company=after.company,
        owed=after.owed,
        phase=after.in_phase,
        held=after.held,
        undoable=0 if after.sealed else before.undoable + marked,
        sealed=before.sealed or after.sealed,
    )
    draft.keep_groups(after.register.groups)
    if after.best is not state.preferences.best:
        draft.remember().best = after.best
    if state.is_over(state.session) and not state.is_over(before):
        state.modes = state.modes[:1]
        draft.remember().said = state.said
    draft.event = after.event or draft.event
    draft.glance, draft.request = after.glance, after.request


def act(draft: Draft, intent: Intent) -> None:
    with hosting(draft, intent) as (host, game_draft):
        play(host, game_draft, intent)


def interrupt(session: Session) -> Session:
    """A game as it comes from the disk. Its host is told when play goes on."""
    return replace(session, interrupted=True, undoable_at_restart=session.undoable)


def changed_since_restart(state: State) -> bool:
    """Then UNDO must not resume first: that might deal again, and put the change out of reach."""
    session = state.in_play
    return bool(session and session.interrupted and session.undoable > session.undoable_at_restart)


def resume(draft: Draft) -> None:
    """Close the menus over the game."""
    session = current(draft.state)
    draft.go_to(draft.bottom)
    draft.state.session = replace(session, interrupted=False)
    draft.event = Resumed()
    if session.interrupted:
        with hosting(draft) as (host, game_draft):
            host.resume(game_draft)


def ask_to_undo(draft: Draft) -> None:
    session = current(draft.state)
    if not session.undoable:
        raise Refusal(draft.bottom_view().why_no_undo if session.sealed else "nothing-to-undo")
    draft.request = Recall()


def undo(draft: Draft, past: Recalled) -> None:
    later = current(draft.state)
    draft.state.session = replace(
        later,
        game=past.game,
        flow=past.mark.flow,
        keys=past.mark.keys,
        phase=past.mark.phase,
        values=past.mark.values or later.values,
        company=past.mark.company or later.company,
        undoable=later.undoable - 1,
    )
    register = company.register_of(draft.state)
    register.take_back(past.mark.edits)
    draft.keep_groups(register.groups)
    draft.changes.append(Rewind())
    draft.event = Undone(roll=False)
    with hosting(draft) as (host, game_draft):
        take_back(host, game_draft, later.flow, past.undone)
    if past.undone and isinstance(draft.event, Undone):
        draft.event = _saying_what(draft.event, past.undone[0], game_draft)


def _saying_what(event: Undone, step: Step, game: GameDraft[Any, Any]) -> Undone:
    line, names = step.written(), [seat.name for seat in game.rules.seats(game.game)]
    player = game.player(names.index(line["player"])) if line.get("player") in names else None
    return replace(event, step=line["do"], player=player)
