"""What a game's `lights.py` needs."""

from hopbox.render import timing
from hopbox.render.lights import (
    DARK,
    GOLD,
    ICE,
    RAINBOW,
    RED,
    Lights,
    Steps,
    blink,
    chase,
    coloured,
    effect,
    every,
    paint,
    steady,
)

__all__ = [
    "DARK", "GOLD", "ICE", "RAINBOW", "RED", "Lights", "Steps", "blink", "chase", "coloured",
    "effect", "every", "paint", "steady", "timing",
]  # fmt: skip
