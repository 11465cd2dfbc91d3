"""The islands that the next racer has passed are lit."""

from hopbox.gamekit import Scene
from hopbox.gamekit.lights import Lights, steady

from .scene import Track


@steady.register
def _progress(screen: Track, scene: Scene, now: float) -> Lights:
    return frozenset(range(1, screen.island + 1)), None
