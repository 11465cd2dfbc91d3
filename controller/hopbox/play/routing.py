"""Takes a key or a page's tap to the mode that it is meant for."""

from hopbox.play import classes, desk, guards, sessions, themes
from hopbox.play.draft import Draft
from hopbox.play.intents import (
    BUTTONS,
    DeleteClass,
    DeleteTheme,
    Erase,
    Go,
    Guide,
    Open,
    Pause,
    Reopen,
    Roster,
    SaveClass,
    SaveTheme,
    Tap,
    TieCard,
    Undo,
    UndoClass,
    UseTheme,
)
from hopbox.play.messages import Stroke
from hopbox.play.modes import box_menus, menu, teaching, unfinished
from hopbox.play.state import State
from hopbox.rules.base import Refusal
from hopbox.scene import Intent
from hopbox.scene.panel import Woken

REMEMBERED_TAPS = 256


def press(draft: Draft, button: str) -> None:
    if not _wakes(draft):
        draft.state.modes[-1].handle(draft, BUTTONS[button])


def stroke(draft: Draft, given: Stroke) -> None:
    if not _wakes(draft):
        teaching.take(draft, given)


def _wakes(draft: Draft) -> bool:
    """The key that wakes the box does nothing else."""
    if draft.state.alertness == "awake":
        return False
    draft.state.alertness, draft.event = "awake", Woken()
    return True


def tap(before: State, draft: Draft, tap: Tap) -> None:
    state, intent = draft.state, tap.intent
    if tap.id in state.taps:
        return
    state.taps = (*state.taps, tap.id)[-REMEMBERED_TAPS:]
    if isinstance(intent, SaveClass | DeleteClass | UndoClass):
        classes.edit(draft, intent)
        return
    if isinstance(intent, UseTheme | SaveTheme | DeleteTheme):
        themes.change(draft, intent)
        return
    if _is_stale(state, tap):
        raise Refusal("stale")
    if guards.is_too_soon(before, intent, draft.now):
        raise Refusal("too-soon")
    state.alertness = "awake"
    button = next((name for name, meant in BUTTONS.items() if meant == intent), "")
    racing = bool(button) and before.views[1].screen.racing
    if racing and intent.answers and guards.is_double_tap(before, button, draft.now):
        raise Refusal("too-soon")
    if button == "go" or racing:  # A page's key and the panel's count as the same.
        state.last_press = (button, draft.now)
    if isinstance(intent, state.modes[-1].takes):
        state.modes[-1].handle(draft, intent)
        return
    state.modes = tuple(kept for mode in state.modes if (kept := mode.after_a_tap()))
    match intent:
        case Open() | Guide() | Reopen():
            unfinished.leave_for(draft, intent)
        case Roster():
            classes.fill_lobby(draft, intent)
        case TieCard():
            desk.ask_for_card(draft, intent)
        case Erase():
            box_menus.erase(draft)
        case _ if before.in_menu:
            _under_a_menu(draft, intent)
        case _:
            draft.bottom.handle(draft, intent)


def _under_a_menu(draft: Draft, intent: Intent) -> None:
    """A page shows the game, not the menu that someone has opened on the panel."""
    match intent:
        case Go():
            menu.close_menus(draft)
        case Pause():
            pass
        case Undo() if sessions.changed_since_restart(draft.state):
            sessions.ask_to_undo(draft)
        case _ if intent.under_a_menu == "waits":
            raise Refusal("not-now")
        case _:
            if intent.under_a_menu == "resumes":
                menu.close_menus(draft)
            if draft.request:  # resuming has dealt again, for a turn that a power cut ended
                raise Refusal("not-now")
            draft.bottom.handle(draft, intent)


def _is_stale(state: State, tap: Tap) -> bool:
    seen = tap.seen
    if seen.boot != state.boot or seen.question < state.players_since:
        return True
    if isinstance(tap.intent, Undo):
        return seen.revision != state.revision
    return tap.intent.answers and not 0 <= state.question - seen.question <= tap.intent.outlives
