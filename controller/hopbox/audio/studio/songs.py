"""An owner's song, read a block at a time so that a long one needs no more memory."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from hopbox.audio import levels
from hopbox.audio import loudness as mastering
from hopbox.audio.loudness import Samples
from hopbox.common.errors import HopboxError

SHORTEST_SECONDS, LONGEST_SECONDS = 5, 600
RATES = range(8000, 96_001)
QUIETEST = 0.001  # Anything softer would be mostly hiss at the box's level.
_NOT_A_SONG = "it is damaged, or is no MP3, Ogg, FLAC or WAV file. Save it again as one of those"


def convert(source: Path, target: Path) -> None:
    """In mono, at the music's level, without the silence at either end."""
    try:
        with soundfile.SoundFile(source) as song:
            rate = song.samplerate
            if rate not in RATES or song.channels > 8:
                raise HopboxError(_NOT_A_SONG)
            if song.frames > LONGEST_SECONDS * rate:
                raise HopboxError(f"it is longer than {LONGEST_SECONDS // 60} minutes. Shorten it")
            powers = [mastering.powers(second, rate) for second in _seconds(song)]
            if len(powers) < song.frames / rate * 0.9:
                raise HopboxError("it is cut short. Copy it again")
    except soundfile.SoundFileError:
        raise HopboxError(_NOT_A_SONG) from None
    loudness = mastering.loudness(np.concatenate([np.zeros(0, np.float32), *powers]))
    if not loudness >= QUIETEST:
        raise HopboxError("it is silent. Take it out")
    # A hush at the start or the end would sound like the music stopping.
    heard = [n for n, blocks in enumerate(powers) if mastering.loudness(blocks) > loudness / 8]
    if heard[-1] - heard[0] + 1 < SHORTEST_SECONDS:
        raise HopboxError(f"it is shorter than {SHORTEST_SECONDS} seconds. Take it out")
    gain = levels.MUSIC.loudness / loudness
    with (
        soundfile.SoundFile(source) as song,
        soundfile.SoundFile(target, "w", rate, 1, "PCM_16", format="FLAC") as copy,
    ):
        for number, second in enumerate(_seconds(song)):
            if heard[0] <= number <= heard[-1]:
                copy.write(mastering.limit(second * gain, levels.MUSIC.peak))


def _seconds(song: soundfile.SoundFile) -> Iterator[Samples]:
    for _ in range(LONGEST_SECONDS + 1):
        block = song.read(song.samplerate, dtype="float32", always_2d=True)
        if not len(block):
            return
        yield np.nan_to_num(block).clip(-4, 4).mean(axis=1)
