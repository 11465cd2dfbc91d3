"""[NAME ...]: renders the scores into the package, with FluidSynth's sampled instruments.

They are MP3s because SDL and every browser play those, and are in mono, as the box's speaker is.
"""

import math
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import av
import mido
import numpy as np

from hopbox.audio import levels, loudness, tracks
from hopbox.audio.loudness import Samples
from hopbox.audio.orders import RATE
from music import score
from music.score import Note

SOUNDFONT = "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3"
# Each part is measured and set to its role's level, since the samples differ widely in loudness.
DECIBELS = {"melody": 0, "double": -6, "backing": -8, "bass": -5, "drums": -5}
TAIL_SECONDS = 3  # for the last notes to die away
# The share of each level's peak that is used, since an MP3 overshoots, most on bright sounds.
HEADROOM = {levels.MUSIC: 0.9, levels.EFFECT: 0.72}
TICKS = 960  # in a beat
WIDEST_SLIDE = 24  # semitones


def render(read: score.Score) -> Samples:
    parts = defaultdict(list)
    for note in read.notes:
        parts[note.role, "" if note.role == "drums" else note.instrument].append(note)
    length = round(read.seconds * RATE)
    mix = np.zeros(length + TAIL_SECONDS * RATE, np.float32)
    for (role, _), part in zip(parts, _play([*parts.values()], read), strict=True):
        part = part[: len(mix)]
        mix[: len(part)] += part * 10 ** (DECIBELS[role] / 20) / _as_heard(part)
    if not read.looped:
        return _faded(mix[:length])
    mix[: TAIL_SECONDS * RATE] += mix[length:]  # The end rings on into the start.
    return mix[:length]


def plane() -> Samples:
    """No instrument has this: a propeller flies past, and its pitch drops as it goes."""
    t = np.arange(round(1.4 * RATE)) / RATE
    turns = 2 * np.pi * np.cumsum(150 - 35 * np.tanh((t - 0.55) * 5)) / RATE
    engine = sum(np.sin(turns * n) / n for n in range(1, 9)) * (1 + 0.5 * np.sin(turns / 6))
    wind = np.convolve(np.random.default_rng(1).normal(size=len(t)), np.hanning(40) / 8, "same")
    nearness = np.minimum(t / 0.1, 1) / (1 + ((t - 0.55) / 0.28) ** 2)
    return _faded(((engine + wind) * nearness).astype(np.float32))


def write(samples: Samples, level: levels.Level, path: Path) -> None:
    for _ in range(4):  # Rounding off the peaks takes some loudness away again.
        loudness.master(samples, RATE, level._replace(peak=level.peak * HEADROOM[level]))
    path.parent.mkdir(exist_ok=True)
    with av.open(str(path), "w") as file:
        stream = file.add_stream("libmp3lame", RATE, layout="mono", bit_rate=tracks.BITS_A_SECOND)
        frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
        frame.rate, frame.pts = RATE, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])
    print(f"{path.name}: {len(samples) / RATE:.1f} s", flush=True)


def _play(parts: list[list[Note]], read: score.Score) -> list[Samples]:
    """Each part by itself. They are played one after another, as FluidSynth is slow to start."""
    each = math.ceil((read.seconds + 2 * TAIL_SECONDS) * read.tempo / 60)  # beats
    events = [
        (round((number * each + beat) * TICKS), message)
        for number, notes in enumerate(parts)
        for beat, message in _messages(notes)
    ]
    events.append((len(parts) * each * TICKS, mido.Message("pitchwheel")))
    beat_microseconds = mido.bpm2tempo(read.tempo)
    track, last = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=beat_microseconds)]), 0
    for tick, message in sorted(events, key=lambda event: event[0]):
        track.append(message.copy(time=tick - last))
        last = tick
    with TemporaryDirectory() as folder:
        mido.MidiFile(ticks_per_beat=TICKS, tracks=[track]).save(f"{folder}/parts.mid")
        command = [
            "fluidsynth", "-niq", "-r", str(RATE), "-C", "no", "-O", "float", "-T", "raw",
            "-o", "synth.dynamic-sample-loading=1", "-o", "synth.reverb.room-size=0.45",
            "-F", f"{folder}/parts.raw", SOUNDFONT, f"{folder}/parts.mid",
        ]  # fmt: skip
        subprocess.run(command, check=True)
        stereo = np.fromfile(f"{folder}/parts.raw", np.float32)
    starts = [round(n * each * beat_microseconds * RATE / 1e6) for n in range(1, len(parts))]
    return np.split(stereo[::2] + stereo[1::2], starts)


def _messages(notes: list[Note]) -> Iterator[tuple[float, mido.Message]]:
    """One part in MIDI, each message with its beat."""
    drums, chance = notes[0].role == "drums", Random(1)
    message = partial(mido.Message, channel=9 if drums else 0)
    yield 0, message("program_change", program=score.INSTRUMENTS.get(notes[0].instrument, 0))
    reverb = 10 if notes[0].role == "bass" else 40
    for control, value in ((91, reverb), (101, 0), (100, 0), (6, WIDEST_SLIDE)):
        yield 0, message("control_change", control=control, value=value)
    yield 0, message("pitchwheel", pitch=0)
    for note in notes:
        beats = note.beats - min(note.beats / 8, 0.12)  # A player takes a breath between notes.
        force = note.force + chance.randint(-5, 5)
        yield note.beat, message("note_on", note=note.pitch, velocity=force)
        for share in np.linspace(0, 1, 40) if note.slide else ():
            bend = round(8191 * share * note.slide / WIDEST_SLIDE)
            yield note.beat + share * beats, message("pitchwheel", pitch=bend)
        yield note.beat + beats, message("note_off", note=note.pitch)


def _as_heard(samples: Samples) -> float:
    """Loudness, with the ear's leaning towards high notes."""
    size = 2048
    spectra = np.abs(np.fft.rfft(samples[: len(samples) // size * size].reshape(-1, size)))
    decibels = np.interp(np.fft.rfftfreq(size, 1 / RATE), (20, 120, 1000, 3000), (-14, 0, 0, 4))
    return loudness.loudness((spectra**2 * 10 ** (decibels / 10)).mean(axis=1))


def _faded(samples: Samples) -> Samples:
    """So that neither end clicks. An MP3 smears a sudden start backwards, so a hush comes first."""
    samples = np.pad(samples, (RATE // 40, 0))[: len(samples)]
    ends = (0, RATE // 200, len(samples) - min(len(samples) // 3, RATE), len(samples) - 1)
    return (samples * np.interp(np.arange(len(samples)), ends, (0, 1, 1, 0))).astype(np.float32)


def main(names: list[str]) -> None:
    for kind, level in (("tunes", levels.MUSIC), ("effects", levels.EFFECT)):
        for path in sorted((score.FOLDER / kind).glob("*.toml")):
            if path.stem in names or not names:
                samples = render(score.read(path.read_text("utf-8")))
                write(samples, level, tracks.FOLDER / kind / f"{path.stem}.mp3")
    if "plane" in names or not names:
        write(plane(), levels.EFFECT, tracks.FOLDER / "effects/plane.mp3")


if __name__ == "__main__":
    main(sys.argv[1:])
