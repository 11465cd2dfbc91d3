"""Reads a score into notes.

A score is TOML. It has a `tempo` in beats a minute, and may have `beats` in a bar (4), a `swing`
up to 0.33, and `seconds` if it is played once rather than round and round. Each entry of `form`
names a section, and then the instruments that play its `melody`; `flute+12` is an octave up.

A section has `chords`, one for each bar, or several joined by commas. It has a line for each
instrument, which repeats to fill it. `[band]` holds the lines that a section plays unless it has
its own. Bars are parted by `|`, and the signs in a bar share its time evenly:

    E5 F#4 Bb3    a note                   x   the whole chord, or a drum hit    .   a rest
    1 3 5 6 8     a step of the chord      o   the same, softly                  -   hold on
    C6>C5         a slide, which only the last note of a line may have
"""

import re
import tomllib
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent

# By their numbers in General MIDI, counted from 0.
BASSES = {"double-bass": 32, "bass": 33, "picked-bass": 34, "slap-bass": 36, "tuba": 58}
INSTRUMENTS = BASSES | {
    "piano": 0, "honky-tonk": 3, "electric-piano": 4, "celesta": 8, "glockenspiel": 9,
    "vibraphone": 11, "marimba": 12, "xylophone": 13, "bell": 14, "organ": 17, "accordion": 21,
    "nylon-guitar": 24, "steel-guitar": 25, "electric-guitar": 27, "pizzicato": 45, "harp": 46,
    "strings": 48, "slow-strings": 49, "trumpet": 56, "trombone": 57, "muted-trumpet": 59,
    "horns": 60, "brass": 61, "alto-sax": 65, "tenor-sax": 66, "bassoon": 70, "clarinet": 71,
    "piccolo": 72, "flute": 73, "recorder": 74, "whistling": 78, "synth": 81, "banjo": 105,
    "fiddle": 110, "steel-pan": 114,
}  # fmt: skip
# Each drum's key, and how hard it is hit.
DRUMS = {
    "kick": (36, 100), "rim": (37, 85), "snare": (38, 92), "clap": (39, 85), "hat": (42, 72),
    "low-tom": (43, 95), "open-hat": (46, 66), "tom": (47, 92), "cymbal": (49, 80),
    "ride": (51, 72), "tambourine": (54, 70), "cowbell": (56, 66), "conga": (63, 85),
    "shaker": (70, 62), "short-whistle": (71, 100), "long-whistle": (72, 100), "block": (76, 80),
    "triangle": (81, 65),
}  # fmt: skip
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
_LOWEST_BASS, _LOWEST_STRUM, _LOWEST_STEP = 34, 55, 51  # as MIDI's pitches
_SOFTLY = 0.72


class Note(NamedTuple):
    instrument: str
    role: str  # melody, double (the melody's further instruments), backing, bass or drums
    beat: float
    beats: float
    pitch: int
    force: int  # 1 to 127
    chord: tuple[int, ...]  # that sounds as it starts, in semitones above C
    slide: int = 0  # semitones, by its end


class Score(NamedTuple):
    tempo: int
    seconds: float
    looped: bool
    notes: list[Note]


def read(text: str) -> Score:
    score = tomllib.loads(text)
    in_a_bar, swing = score.get("beats", 4), score.get("swing", 0)
    notes, start = [], 0

    def swung(beat: float) -> float:
        return beat + swing * min(beat % 1, 1 - beat % 1)

    for entry in score["form"]:
        name, *leads = entry.split()
        lines = score.get("band", {}) | score[name]
        chords = [[*map(_chord, bar.split(","))] for bar in lines.pop("chords").split()]
        for instrument, role, shift, line in _parts(lines, leads):
            for note in _notes(instrument, role, line, chords, in_a_bar):
                begins, ends = swung(note.beat), swung(note.beat + note.beats)
                moved = {"beat": start + begins, "beats": ends - begins}
                notes.append(note._replace(pitch=note.pitch + shift, **moved))
        start += len(chords) * in_a_bar
    seconds = score.get("seconds", start * 60 / score["tempo"])
    return Score(score["tempo"], seconds, "seconds" not in score, notes)


def _parts(lines: dict[str, Any], leads: list[str]) -> Iterator[tuple[str, str, int, str]]:
    melody = lines.pop("melody", "")
    for number, lead in enumerate(leads):
        instrument, shift = re.findall(r"(.+?)([+-]\d+)?$", lead)[0]
        yield instrument, "double" if number else "melody", int(shift or 0), melody
    for name, line in lines.items():
        yield name, "drums" if name in DRUMS else "bass" if name in BASSES else "backing", 0, line


def _notes(
    instrument: str, role: str, line: str, chords: list[list[tuple[int, ...]]], in_a_bar: int
) -> list[Note]:
    bars = [bar.split() for bar in line.split("|")]
    if len(chords) % len(bars):
        raise ValueError(f"{instrument}: {len(bars)} bars do not fill {len(chords)}")
    notes: list[Note] = []
    held = 0  # how many of the last notes a "-" makes longer
    for number, (signs, in_turn) in enumerate(zip(cycle(bars), chords)):
        if signs and len(signs) % in_a_bar and in_a_bar % len(signs):
            raise ValueError(f"{instrument}: bar {number + 1} has {len(signs)} signs")
        for place, sign in enumerate(signs):
            beats = in_a_bar / len(signs)
            if sign == "-":
                for last in range(-held, 0):
                    notes[last] = notes[last]._replace(beats=notes[last].beats + beats)
                continue
            beat = number * in_a_bar + place * beats
            chord = in_turn[place * len(in_turn) // len(signs)]
            sign, _, goal = sign.partition(">")
            pitches = [] if sign == "." else _pitches(instrument, sign, chord)
            force = DRUMS[instrument][1] if role == "drums" else 88 if beat % 1 else 98
            force = round(force * (_SOFTLY if sign == "o" else 1))
            for pitch in pitches:
                slide = _pitch(goal) - pitch if goal else 0
                notes.append(Note(instrument, role, beat, beats, pitch, force, chord, slide))
            held = len(pitches)
    return notes


def _pitches(instrument: str, sign: str, chord: tuple[int, ...]) -> list[int]:
    if instrument in DRUMS:
        return [DRUMS[instrument][0]]
    if sign in "xo":
        return [_above(_LOWEST_STRUM, tone) for tone in chord]
    if sign.isdigit():
        root = _above(_LOWEST_BASS if instrument in BASSES else _LOWEST_STEP, chord[0])
        return [root + {"1": 0, "3": (chord[1] - chord[0]) % 12, "5": 7, "6": 9, "8": 12}[sign]]
    return [_pitch(sign)]


def _above(lowest: int, tone: int) -> int:
    return lowest + (tone - lowest) % 12


def _tone(name: str) -> int:
    return "C D EF G A B".index(name[0]) + {"": 0, "#": 1, "b": -1}[name[1:]]


def _pitch(name: str) -> int:
    return _tone(name[:-1]) + 12 * (int(name[-1]) + 1)


def _chord(name: str) -> tuple[int, ...]:
    root, kind = re.findall(r"([A-G][#b]?)(.*)", name)[0]
    return tuple((_tone(root) + step) % 12 for step in _CHORDS[kind])
