"""Reads a score and plays it.

A score is TOML: a `tempo` in beats a minute, a `swing` from 0 to 0.33, a `form` that names the
sections in order, and a table for each section. `[band]` holds the lines that every section plays
unless it has its own. A section has `chords`, one for each bar of four beats, and a line for each
instrument, which repeats to fill the section. Bars are parted by `|`, and the signs in a bar share
its time evenly:

    E5 F#4 Bb3   a note                  x   the whole chord, or a drum hit     .   a rest
    1 3 5 8      a note of the chord     o   the same, softly                   -   hold on
"""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np

from hopbox.audio.loudness import Samples
from hopbox.audio.studio.instruments import DRUMS, PITCHED, RATE

BEATS = 4
_NOTE = re.compile(r"([A-G])([#b]?)(\d|m|)")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}
_LOWEST_BASS, _LOWEST_CHORD = 40, 55  # E2 and G3, as MIDI numbers
_ECHOES = ((0.031, 0.16), (0.073, 0.11), (0.127, 0.08), (0.211, 0.05))  # seconds, strength
_TAIL_SECONDS = 2.0


class Note(NamedTuple):
    instrument: str
    beat: float
    beats: float
    pitch: int  # a MIDI number; 0 for a drum
    strength: float


class Score(NamedTuple):
    tempo: float
    beats: int
    notes: list[Note]


def read(text: str) -> Score:
    score = tomllib.loads(text)
    notes: list[Note] = []
    bars = 0
    for name in score["form"].split():
        lines = score.get("band", {}) | score[name]
        chords = lines.pop("chords").split()
        for instrument, line in lines.items():
            notes += _line(instrument, line, chords, bars, score.get("swing", 0.0))
        bars += len(chords)
    return Score(score["tempo"], bars * BEATS, notes)


def play(score: Score, *, looped: bool) -> Samples:
    """In a looped score, what rings on past the end is heard at the start."""
    beat = 60 / score.tempo
    length = round(score.beats * beat * RATE)
    tail = round(_TAIL_SECONDS * RATE)
    mix = np.zeros(length + tail, np.float32)
    for note in score.notes:
        sound = _sound(note.instrument, note.pitch, round(note.beats * beat, 2))
        start = round(note.beat * beat * RATE)
        mix[start : start + len(sound)] += note.strength * sound
    _sound.cache_clear()
    if not looped:
        return mix
    mix[:tail] += mix[length:]
    return mix[:length]


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


@lru_cache(maxsize=160)
def _sound(instrument: str, pitch: int, seconds: float) -> Samples:
    dry = (PITCHED | DRUMS)[instrument](hertz(pitch), seconds)
    if instrument in ("bass", "kick"):  # Echoes would blur the beat.
        return dry
    wet = np.pad(dry, (0, round(_ECHOES[-1][0] * RATE)))
    for delay, strength in _ECHOES:
        start = round(delay * RATE)
        wet[start : start + len(dry)] += strength * dry
    return wet


def _line(
    instrument: str, line: str, chords: list[str], first_bar: int, swing: float
) -> Iterator[Note]:
    bars = [bar.split() for bar in line.split("|") if bar.strip()]
    if bars and len(chords) % len(bars):
        raise ValueError(f"{instrument}: {len(bars)} bars do not fill a section of {len(chords)}")
    steps = []
    for number, (chord, signs) in enumerate(zip(chords, cycle(bars)), first_bar):
        if len(signs) not in (1, 2, 4, 8, 12, 16):
            raise ValueError(f"{instrument}: the bar {' '.join(signs)!r} has {len(signs)} signs")
        for index, sign in enumerate(signs):
            beat = (number + index / len(signs)) * BEATS
            steps.append((beat + swing / 2 * (beat % 1 == 0.5), sign, chord))
    end = float(first_bar + len(chords)) * BEATS
    for beat, sign, chord in reversed(steps):
        if sign not in ".-":
            # Leaning on the beat keeps a line from sounding like a machine.
            strength = (0.45 if sign == "o" else 1.0) * (1.0 if beat % 1 == 0 else 0.86)
            for pitch in _pitches(instrument, sign, chord):
                yield Note(instrument, beat, end - beat, pitch, strength)
        if sign != "-":
            end = beat


def _pitches(instrument: str, sign: str, chord: str) -> list[int]:
    if instrument in DRUMS:
        return [0]
    if sign[0].isupper():
        semitone, octave = _split(sign)
        return [semitone + 12 * (int(octave) + 1)]
    root, minor = _split(chord)
    above = {"1": 0, "3": 3 if minor else 4, "5": 7, "8": 12}
    lowest = _LOWEST_BASS if instrument == "bass" else _LOWEST_CHORD
    if sign in above:
        return [lowest + (root - lowest) % 12 + above[sign]]
    return [lowest + (root + above[step] - lowest) % 12 for step in "135"]


def _split(name: str) -> tuple[int, str]:
    """The semitone above C, and what follows: a note's octave or a chord's "m"."""
    if not (match := _NOTE.fullmatch(name)):
        raise ValueError(f"{name!r} is no note or chord")
    return _SEMITONES[match[1]] + _SEMITONES[match[2]], match[3]
