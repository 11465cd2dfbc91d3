"""The timing that lights, tones, voice and OLED share, so that they tell one story."""

from functools import singledispatch
from math import floor

from hopbox.scene import Countdown, Scene, Screen
from hopbox.scene.hop_to_it import Row
from hopbox.scene.island_hop import Rolled
from hopbox.scene.panel import Lesson, Moved, Paused, Refused, Resumed, Started, Winners, Woken

# The chase is one lap of the islands that slows down, as a thrown die does.
CHASE_STEPS = (0.09, 0.09, 0.10, 0.11, 0.12, 0.14, 0.15, 0.17, 0.20, 0.23)
CHASE_SECONDS = 1.4
RESULT_SECONDS = 2.0
PARTY_SECONDS = 6.0

# A timer set for a boundary must land after it, whatever the floats round to.
HAIR = 1e-6


def chase_seconds(scene: Scene) -> float:
    """How long the moment's outcome stays a secret."""
    event = scene.moment.event
    return CHASE_SECONDS if isinstance(event, Rolled) and not event.declared else 0.0


def roll_seconds(scene: Scene) -> float:
    """How long the moment's roll is on show, if it is one."""
    return chase_seconds(scene) + RESULT_SECONDS if isinstance(scene.moment.event, Rolled) else 0.0


def just_won(scene: Scene) -> bool:
    """Whether this moment ended the game. Many can: a roll, a last turn, a fix, a leaver."""
    aside = (Lesson, Moved, Paused, Refused, Resumed, Started, Woken)
    return isinstance(scene.screen, Winners) and not isinstance(scene.moment.event, aside)


@singledispatch
def racing(screen: Screen) -> bool:
    """Whether a player is up against the clock, so that a notice or a call would cost points."""
    return False


@racing.register
def _row(screen: Row) -> bool:
    return screen.phase == "running"


def beat(now: float, start: float, period: float) -> int:
    """How many whole periods have passed since `start`."""
    return floor((now - start + HAIR) / period)


def next_beat(now: float, start: float, period: float) -> float:
    return start + (beat(now, start, period) + 1) * period


def left(countdown: Countdown, now: float, unit: float = 1.0) -> int:
    """The units of time left, rounded up, so that 0 means that the time is over."""
    return max(0, -beat(now, countdown.ends_at, unit))


def next_drop(countdown: Countdown, now: float, unit: float = 1.0) -> float | None:
    """When `left` next changes."""
    return next_beat(now, countdown.ends_at, unit) if left(countdown, now, unit) else None
