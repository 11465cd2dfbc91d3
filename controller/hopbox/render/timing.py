"""The timing that lights, tones, voice and OLED share, so that they tell one story."""

from math import floor, inf

from hopbox.engine.events import Winners
from hopbox.engine.scene import Countdown, DieRolled, Event, Scene

# The chase is one lap of the islands that slows down, as a thrown die does.
CHASE_STEPS = (0.09, 0.09, 0.10, 0.11, 0.12, 0.14, 0.15, 0.17, 0.20, 0.23)
CHASE_SECONDS = DieRolled.SUSPENSE_SECONDS
RESULT_SECONDS = DieRolled.RESULT_SECONDS
PARTY_SECONDS = 6.0

# A timer set for a boundary must land after it, whatever the floats round to.
EPSILON = 1e-6


def chase_seconds(scene: Scene) -> float:
    """How long the moment's outcome stays a secret."""
    event = scene.moment.event
    return event.secret_seconds if isinstance(event, DieRolled) else 0.0


def reveal_at(scene: Scene) -> float:
    """Until then, nothing may show what the moment has led to."""
    return scene.moment.at + chase_seconds(scene)


def roll_seconds(scene: Scene) -> float:
    """How long the moment's roll is on show, if it is one."""
    event = scene.moment.event
    return event.seconds if isinstance(event, DieRolled) else 0.0


def shown_until(scene: Scene) -> float:
    """Until then the moment's roll is on show, and a winner waits behind it."""
    return scene.moment.at + roll_seconds(scene)


def glance_ends(scene: Scene) -> float:
    return scene.glance.at + scene.glance.event.seconds_on_show if scene.glance else -inf


def glancing(scene: Scene, now: float) -> Event | None:
    """The glance, while it is on show."""
    return scene.glance.event if scene.glance and now + EPSILON < glance_ends(scene) else None


def just_won(scene: Scene) -> bool:
    """Whether this moment ended the game. Many can: a roll, a last turn, a fix, a leaver."""
    return isinstance(scene.screen, Winners) and not scene.moment.event.aside


def beat(now: float, start: float, period: float) -> int:
    """How many whole periods have passed since `start`."""
    return floor((now - start + EPSILON) / period)


def next_beat(now: float, start: float, period: float) -> float:
    return start + (beat(now, start, period) + 1) * period


def left(countdown: Countdown, now: float, unit: float = 1.0) -> int:
    """The units of time left, rounded up, so that 0 means that the time is over."""
    return max(0, -beat(now, countdown.ends_at, unit))


def next_drop(countdown: Countdown, now: float, unit: float = 1.0) -> float | None:
    """When `left` next changes."""
    return next_beat(now, countdown.ends_at, unit) if left(countdown, now, unit) else None
