"""What a game's `sounds.py` needs."""

from hopbox.render.sound import EffectName
from hopbox.render.tones import (
    C5,
    C6,
    C7,
    CLICK,
    DOWN,
    E6,
    E7,
    G5,
    G6,
    HELLO,
    OUT,
    QUESTION,
    REST,
    SCALE,
    TIME_UP,
    UP,
    Tune,
    always,
    cue,
    effect,
    rattle,
)

__all__ = [
    "C5", "C6", "C7", "CLICK", "DOWN", "E6", "E7", "G5", "G6", "HELLO", "OUT", "QUESTION", "REST",
    "SCALE", "TIME_UP", "UP", "EffectName", "Tune", "always", "cue", "effect", "rattle",
]  # fmt: skip
