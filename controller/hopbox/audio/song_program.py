"""SONG TARGET: writes an owner's song as FLAC at the music's level, or prints why it cannot.

It is a program of its own, so that a file which crashes a decoder takes nothing else with it. It
reads a second at a time, so a long song needs no more memory.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av
import numpy as np

from hopbox.audio import levels, loudness, programs
from hopbox.audio.loudness import Samples
from hopbox.audio.orders import RATE
from hopbox.audio.songs import NOT_A_SONG, REFUSED
from hopbox.common.errors import HopboxError

SHORTEST_SECONDS, LONGEST_SECONDS = 5, 600
QUIETEST = 0.001  # Anything softer would be mostly hiss at the box's level.
# FFmpeg also knows playlists, which would have it open other files and addresses.
_FORMATS = {"format_whitelist": "mp3,mov,aac,ogg,flac,wav,aiff"}
_DAMAGED = f"it is damaged, or is {NOT_A_SONG}"


def convert(song: Path, target: Path) -> None:
    """In mono, without the silence at either end."""
    try:
        powers = [loudness.powers(second, RATE) for second in _seconds(song)]
    except PermissionError:
        raise HopboxError("it cannot be read. Copy it again, and let all users read it") from None
    except (av.FFmpegError, IndexError, ValueError):
        raise HopboxError(_DAMAGED) from None
    if not powers:
        raise HopboxError(_DAMAGED)
    if not (whole := loudness.loudness(np.concatenate(powers))) >= QUIETEST:
        raise HopboxError("it is silent. Take it out")
    # A hush at the start or the end would sound like the music stopping.
    heard = [n for n, blocks in enumerate(powers) if loudness.loudness(blocks) > whole / 8]
    if heard[-1] - heard[0] + 1 < SHORTEST_SECONDS:
        raise HopboxError(f"it is shorter than {SHORTEST_SECONDS} seconds. Take it out")
    with av.open(str(target), "w", "flac") as copy:
        stream = copy.add_stream("flac", RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        for number, second in enumerate(_seconds(song)):
            if heard[0] <= number <= heard[-1]:
                even = loudness.limit(second * (levels.MUSIC.loudness / whole), levels.MUSIC.peak)
                frame = av.AudioFrame.from_ndarray(even[None], "flt", "mono")
                frame.rate = RATE
                copy.mux(stream.encode(frame))
        copy.mux(stream.encode(None))


def _seconds(song: Path) -> Iterator[Samples]:
    """The samples are counted, since many an MP3's header is wrong about its length."""
    waiting, count = np.zeros(0, np.float32), 0
    with av.open(str(song.absolute()), options=_FORMATS, metadata_errors="ignore") as read:
        for frame in _frames(read):
            waiting = np.append(waiting, np.nan_to_num(frame.to_ndarray()[0]).clip(-4, 4))
            while len(waiting) >= RATE:
                yield waiting[:RATE]
                waiting, count = waiting[RATE:], count + 1
            if count > LONGEST_SECONDS:
                raise HopboxError(f"it is longer than {LONGEST_SECONDS // 60} minutes. Shorten it")
        stated = (read.duration or 0) / av.time_base
        if read.format.name not in ("mp3", "aac") and count + 1 < stated * 0.9:
            raise HopboxError("it is cut short. Copy it again")
    if len(waiting):
        yield waiting


def _frames(read: "av.container.InputContainer") -> Iterator[av.AudioFrame]:
    """In mono, at the mixer's rate. Two songs that were joined into one file may differ in both."""
    shape, resampler = None, av.AudioResampler()
    for packet in read.demux(read.streams.audio[0]):
        with suppress(av.InvalidDataError):  # A tag or a damaged frame is skipped, as players do.
            for frame in packet.decode():
                if shape != (shape := (frame.rate, frame.layout.name, frame.format.name)):
                    resampler = av.AudioResampler("flt", "mono", RATE)
                yield from resampler.resample(frame)


if __name__ == "__main__":
    programs.give_way()
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]))
    except HopboxError as error:
        print(error)
        sys.exit(REFUSED)
