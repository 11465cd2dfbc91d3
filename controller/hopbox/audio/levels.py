"""How loud each kind of sound is made, as a share of full scale.

The peaks of all that can sound together add up to less than 1, so the mix cannot clip: the voice,
an effect and ducked music, or an effect and full music.
"""

from typing import NamedTuple


class Level(NamedTuple):
    loudness: float  # the root mean square, pauses left out
    peak: float


VOICE = Level(0.11, 0.62)
MUSIC = Level(0.11, 0.6)
EFFECT = Level(0.065, 0.25)
DUCKED = 0.2  # the music's gain while the voice speaks

_GAINS = (0.0, 0.16, 0.3, 0.5, 0.71, 1.0)


def gain(volume: int) -> float:
    """For a volume from 0, which is muted, to 5."""
    return _GAINS[max(0, min(volume, len(_GAINS) - 1))]
