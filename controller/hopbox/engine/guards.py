"""A press must mean what the person saw, so one that comes twice or too soon does nothing.

UNDO and STOP are never held back. `panel.double_tap_seconds = 0` turns all of this off.
"""

from hopbox.engine.events import Winners
from hopbox.engine.intents import Flip, Go
from hopbox.engine.scene import DieRolled, Intent
from hopbox.engine.state import State

WINNER_SECONDS = 4.0
# Presses closer than this are one run. Whoever presses, looks and tries again is slower.
QUIET_SECONDS = 1.4
# In a race two answers can follow each other closely, though not as closely as a double click.
RACE_SHARE = 0.7  # of `panel.double_tap_seconds`
LONGEST_SECONDS = 12.0  # so that even someone who never stops pressing gets through


def is_double_tap(state: State, button: str, now: float) -> bool:
    last_button, last_at = state.last_press
    view, seconds = state.views[1], state.settings.panel.double_tap_seconds
    if view.screen.racing and button == "go":
        seconds *= RACE_SHARE
    return button == last_button and abs(now - last_at) < seconds and button not in view.repeats


def until(state: State) -> float | None:
    """When GO counts again."""
    event, began = state.moment.event, state.moment.at
    seconds = event.guard_seconds
    if isinstance(event, DieRolled):
        seconds = event.seconds
    if _just_won(state):
        seconds += WINNER_SECONDS
    if not seconds or state.in_menu or not state.settings.panel.double_tap_seconds:
        return None
    if _ends_a_run(state):
        seconds = max(seconds, min(state.held_back_at + QUIET_SECONDS - began, LONGEST_SECONDS))
    return began + seconds


def is_too_soon(state: State, intent: Intent, now: float) -> bool:
    ends, event = until(state), state.moment.event
    if ends is None or now >= ends or not intent.answers:
        return False
    if now < state.moment.at and _ends_a_run(state):
        return False  # it was made in time, and is only handled late
    if isinstance(intent, Go | Flip):
        return True
    if not isinstance(event, DieRolled) or intent.under_a_menu != "waits":
        return False
    # The answer to a roll's own question counts as soon as the roll can be seen.
    return state.views[0].asking is None or now < state.moment.at + event.secret_seconds


def _just_won(state: State) -> bool:
    return isinstance(state.views[1].screen, Winners) and not state.moment.event.aside


def _ends_a_run(state: State) -> bool:
    return state.moment.event.ends_a_run or _just_won(state)
