"""The sounds that a game can ask for by name."""

from collections.abc import Callable

import numpy as np

from hopbox.audio.loudness import Samples
from hopbox.audio.studio import score
from hopbox.audio.studio.instruments import (
    DRUMS,
    PITCHED,
    RATE,
    clock,
    glide,
    noise,
    shaped,
)

_FANFARE = """
tempo = 168
form = "call"
[call]
chords = "C C"
brass  = "G4 C5 E5 G5 - E5 F5 A5 F5 B5 - G5 | C6 - - ."
organ  = "x - . . | x - - ."
bass   = "C3 C3 F2 G2 | C3 - - ."
snare  = "x o o x . o x o o x o x | x . . ."
cymbal = ". | x"
bells  = ". | C6 E6 G6 C7 E7 G7 C7 . . . . ."
"""


def _together(seconds: float, *sounds: tuple[float, Samples]) -> Samples:
    mix = np.zeros(round(seconds * RATE), np.float32)
    for at, sound in sounds:
        part = mix[round(at * RATE) :][: len(sound)]
        part += sound[: len(part)]
    return shaped(mix, 0.001, 0.1)


def _bell(pitch: int, seconds: float) -> Samples:
    return PITCHED["bells"](score.hertz(pitch), seconds)


def plane() -> Samples:
    """A propeller flies past, and its pitch drops as it goes."""
    t = clock(1.4)
    hz = 150 - 35 * np.tanh((t - 0.55) * 5)
    engine = sum(glide(hz * n) / n for n in range(1, 7)) * (1 + 0.5 * glide(hz / 6))
    nearness = 1 / (1 + ((t - 0.55) / 0.28) ** 2)
    return shaped((engine + 0.8 * noise(1.4, 300, 1500)) * nearness, 0.1, 0.3)


def stamp() -> Samples:
    """Onto the ink pad, onto the page, and a sparkle."""
    thud, knock = DRUMS["kick"](0, 0), DRUMS["conga"](0, 0)
    sparkle = [(0.26 + 0.06 * n, _bell(pitch, 0.1)) for n, pitch in enumerate((84, 88, 91, 96))]
    return _together(0.9, (0, knock * 0.6), (0.14, thud), (0.14, knock), *sparkle)


def freeze() -> Samples:
    """Ice cracks, and icicles fall."""
    crack = noise(0.5, 3000, 9000) * np.exp(-clock(0.5) / 0.09) * 0.6
    pitches = (103, 101, 99, 97, 95, 93, 91, 89)
    return _together(1.0, (0, crack), *((0.045 * n, _bell(p, 0.05)) for n, p in enumerate(pitches)))


def winner() -> Samples:
    return _together(2.9, (0, score.play(score.read(_FANFARE), looped=False)))


EFFECTS: dict[str, Callable[[], Samples]] = {
    make.__name__: make for make in (plane, stamp, freeze, winner)
}
