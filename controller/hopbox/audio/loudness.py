"""Brings a sound to its level."""

import numpy as np
from numpy.typing import NDArray

from hopbox.audio.levels import Level

Samples = NDArray[np.float32]

_BLOCK_SECONDS = 0.02
_PAUSE = 0.01  # A block with less than this share of the mean power is a pause.
_KNEE = 0.7  # of the peak; below it the limiter changes nothing


def powers(samples: Samples, rate: int) -> Samples:
    """The mean square of each block."""
    size = round(rate * _BLOCK_SECONDS)
    blocks = samples[: len(samples) // size * size].reshape(-1, size)
    return np.asarray(np.einsum("ij,ij->i", blocks, blocks) / size, np.float32)


def loudness(blocks: Samples) -> float:
    if not blocks.any():
        return 0.0
    return float(np.sqrt(blocks[blocks > blocks.mean() * _PAUSE].mean()))


def limit(samples: Samples, peak: float) -> Samples:
    """Rounds off the highest peaks, in place."""
    knee, room = peak * _KNEE, peak * (1 - _KNEE)
    high = np.abs(samples) > knee
    tops = samples[high]
    samples[high] = np.sign(tops) * (knee + room * np.tanh((np.abs(tops) - knee) / room))
    return samples


def carry(speech: Samples, rate: int) -> Samples:
    """Makes speech carry in a noisy room, as someone calling across it does.

    The pitches that tell consonants apart gain 8 dB, and soft sounds gain up to 8 dB more.
    """
    size = 1 << len(speech).bit_length()  # Most other lengths take several times the memory.
    hz = np.fft.rfftfreq(size, 1 / rate)
    decibels = np.interp(hz, (60, 150, 500, 1500, 4500, 8000), (-18, -3, 0, 8, 8, 0))
    bright = np.fft.irfft(np.fft.rfft(speech, size) * 10 ** (decibels / 20))[: len(speech)]
    window = np.hanning(round(rate * 2 * _BLOCK_SECONDS))
    power = np.convolve(bright**2, window)[len(window) // 2 :][: len(bright)] + 1e-12
    return np.asarray(bright * np.minimum((power.max() / power) ** 0.2, 2.5), np.float32)


def master(samples: Samples, rate: int, level: Level) -> Samples:
    """In place."""
    if heard := loudness(powers(samples, rate)):
        samples *= level.loudness / heard
    return limit(samples, level.peak)
