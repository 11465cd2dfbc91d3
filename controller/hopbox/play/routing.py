"""Takes a key or a page's tap to the mode that it is meant for."""

from hopbox.play import class_lists
from hopbox.play.draft import Draft
from hopbox.play.intents import BUTTONS, Erase, Go, Guide, Open, Pause, Roster, Tap, Undo
from hopbox.play.messages import Stroke
from hopbox.play.modes import box_menus, lobby, menu, playing, teaching
from hopbox.play.state import State
from hopbox.rules.base import Refusal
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


def is_double_tap(state: State, button: str, now: float) -> bool:
    last_button, last_at = state.last_press
    quick = button == last_button and abs(now - last_at) < state.settings.panel.double_tap_seconds
    return quick and button not in state.views[1].repeats


def tap(draft: Draft, tap: Tap) -> None:
    state, intent = draft.state, tap.intent
    if tap.id in state.taps:
        return
    if _is_stale(state, tap):
        raise Refusal("stale")
    state.alertness, state.taps = "awake", (*state.taps, tap.id)[-REMEMBERED_TAPS:]
    if intent == Go():  # the phone's GO and the panel's, at once, are one double tap
        state.last_press = ("go", draft.now)
    had_menu = state.in_menu
    state.modes = tuple(kept for mode in state.modes if (kept := mode.after_a_tap()))
    # A page shows the game, not the menu that someone has opened on the panel.
    match intent:
        case Open(preset):
            lobby.open_lobby(draft, preset)
        case Guide():
            playing.start_guided(draft)
        case Roster():
            class_lists.load(draft, intent)
        case Erase():
            box_menus.erase(draft)
        case Go() if had_menu:
            menu.close_menus(draft)
        case Pause() if had_menu:
            pass
        case _ if had_menu and intent.under_a_menu == "waits":
            raise Refusal("not-now")
        case _ if had_menu and intent.under_a_menu == "resumes":
            menu.close_menus(draft)
            if draft.request:  # resuming has dealt again, for a turn that a power cut ended
                raise Refusal("not-now")
            draft.bottom.handle(draft, intent)
        case _:
            draft.bottom.handle(draft, intent)


def _is_stale(state: State, tap: Tap) -> bool:
    seen = tap.seen
    if seen.boot != state.boot or seen.question < state.players_since:
        return True
    if isinstance(tap.intent, Undo):
        return seen.revision != state.revision
    return tap.intent.answers and seen.question != state.question
