"""Speech as WAV files: mono, in 16 bits."""

import io
import wave
from collections.abc import Sequence
from pathlib import Path


class Damaged(Exception):
    """Its argument is the path of a clip that cannot be read."""


def wav(frames: bytes, rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(frames)
    return file.getvalue()


def read(data: bytes) -> tuple[bytes, int]:
    """The frames and their rate."""
    with wave.open(io.BytesIO(data)) as reader:
        return reader.readframes(min(reader.getnframes(), len(data))), reader.getframerate()


def join(clips: Sequence[tuple[str, float]]) -> bytes:
    """One WAV of the files, each followed by its pause."""
    pieces, rate = [], 22_050
    for path, pause in clips:
        try:
            frames, rate = read(Path(path).read_bytes())
        except (OSError, EOFError, wave.Error, RuntimeError):
            raise Damaged(path) from None
        if not frames or len(frames) % 2:
            raise Damaged(path)
        pieces += [frames, bytes(2 * round(pause * rate))]
    return wav(b"".join(pieces), rate)
