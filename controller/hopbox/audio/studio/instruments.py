"""The band. Each instrument turns a pitch in hertz and a length in seconds into samples."""

from collections.abc import Callable, Sequence

import numpy as np

from hopbox.audio.loudness import Samples

RATE = 44_100
_HIGHEST_HZ = 12_000

Instrument = Callable[[float, float], Samples]
Triple = tuple[float, float, float]


def clock(seconds: float) -> Samples:
    return (np.arange(round(seconds * RATE)) / RATE).astype(np.float32)


def shaped(samples: Samples, attack: float = 0.003, release: float = 0.03) -> Samples:
    """With both ends faded, so that neither clicks."""
    t = clock(len(samples) / RATE)
    edges = np.minimum(1, np.minimum(t / attack, t[::-1] / release))
    return np.asarray(samples * edges, np.float32)


def noise(seconds: float, low: float, high: float) -> Samples:
    """Hiss between two pitches, the same each time."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(count).standard_normal(count))
    hz = np.fft.rfftfreq(count, 1 / RATE) + 1
    hiss = np.fft.irfft(spectrum / ((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4)), count)
    return np.asarray(hiss / (3 * hiss.std()), np.float32)


def glide(hz: Samples) -> Samples:
    """A tone that follows a pitch for each sample."""
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hz, dtype=np.float64) / RATE), np.float32)


def _pitched(
    partials: Sequence[Triple], ring: float = 0.0, attack: float = 0.003, vibrato: float = 0.0
) -> Instrument:
    """A partial is a multiple of the pitch, its strength, and the seconds that it takes to fade.

    A note sounds on for `ring` seconds after its written end.
    """

    def play(hz: float, seconds: float) -> Samples:
        t = clock(seconds * 0.92 + ring)
        wobble = vibrato * np.minimum(1, t / 0.3) * np.sin(2 * np.pi * 5.5 * t) / 5.5
        phase = hz * (2 * np.pi * t + wobble)
        note = np.zeros_like(t)
        for multiple, strength, fade in partials:
            if hz * multiple < _HIGHEST_HZ:
                note += strength * np.exp(-t / fade) * np.sin(multiple * phase)
        return shaped(note, attack, max(0.03, ring))

    return play


def _drum(fade: float, skin: Triple, hiss: Triple) -> Instrument:
    """Each is a strength and two pitches: the skin falls from one to the other."""

    def play(_hz: float, _seconds: float) -> Samples:
        t = clock(fade * 5)
        strength, first, last = skin
        hit = strength * glide(last + (first - last) * np.exp(-t / 0.02))
        hit += hiss[0] * noise(fade * 5, *hiss[1:])
        return shaped(hit * np.exp(-t / fade), 0.001, 0.01)

    return play


def _clap(_hz: float, _seconds: float) -> Samples:
    t = clock(0.2)
    hands = sum((t >= at) * np.exp(-np.abs(t - at) / 0.005) for at in (0, 0.011, 0.022))
    room = (t >= 0.022) * 0.6 * np.exp(-t / 0.05)
    return shaped(0.7 * noise(0.2, 900, 3500) * (hands + room), 0.001)


PITCHED: dict[str, Instrument] = {
    "steel": _pitched(
        [(1, 0.5, 0.45), (2, 0.36, 0.3), (2.006, 0.12, 0.3), (3, 0.14, 0.16), (4.02, 0.07, 0.08)],
        ring=0.18, attack=0.006,
    ),
    "marimba": _pitched([(1, 0.8, 0.22), (4, 0.26, 0.05), (9.9, 0.07, 0.015)], ring=0.15),
    "bells": _pitched([(1, 0.4, 0.5), (2.76, 0.12, 0.16), (5.4, 0.05, 0.06)], ring=0.4),
    "whistle": _pitched([(1, 0.42, 4), (2, 0.07, 2), (3, 0.04, 1)], attack=0.025, vibrato=0.008),
    "clarinet": _pitched(
        [(n, (0.38 if n % 2 else 0.06) / n, 2.5) for n in range(1, 10)], attack=0.018, vibrato=0.004
    ),
    "brass": _pitched(
        [(n, 0.3 / n**0.9, 3 / n) for n in range(1, 11)], attack=0.022, vibrato=0.005
    ),
    "synth": _pitched(
        [(n * tuned, 0.2 / n, 1.2 / n) for n in range(1, 9) for tuned in (0.997, 1.003)], ring=0.04
    ),
    "ukulele": _pitched([(n, 0.2 / n**1.2, 0.35 / n**0.7) for n in range(1, 9)], ring=0.03),
    "organ": _pitched([(1, 0.11, 2), (2, 0.09, 2), (3, 0.06, 0.3), (4, 0.03, 1)], attack=0.006),
    # A small speaker cannot play the bass's own pitch, so its overtones carry the line.
    "bass": _pitched([(1, 0.22, 0.7), (2, 0.19, 0.4), (3, 0.12, 0.25), (4, 0.07, 0.15)]),
}  # fmt: skip

DRUMS: dict[str, Instrument] = {
    "kick": _drum(0.06, (0.6, 210, 60), (0.06, 1000, 4000)),
    "snare": _drum(0.04, (0.3, 250, 190), (0.6, 1200, 7000)),
    "conga": _drum(0.04, (0.7, 310, 260), (0.1, 800, 3000)),
    "block": _drum(0.012, (0.8, 1200, 1050), (0.15, 1500, 5000)),
    "hat": _drum(0.02, (0, 0, 0), (0.3, 7000, 13_000)),
    "shaker": _drum(0.025, (0, 0, 0), (0.22, 4500, 10_000)),
    "cymbal": _drum(0.3, (0, 0, 0), (0.3, 4000, 12_000)),
    "clap": _clap,
}
