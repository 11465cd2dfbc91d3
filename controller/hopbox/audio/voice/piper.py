"""The voices that have been fetched, and Piper at work on one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from hopbox.audio import programs
from hopbox.audio.voice.espeak import plain
from hopbox.common.errors import HopboxError
from hopbox.common.places import BOX_VOICES

NAME = re.compile(r"([a-z]{2,3})_([A-Z]{2})-(\w{1,40})-(x_low|low|medium|high)")
FOLDER = "voices"  # in the data folder
INSTALL = "Run `pip install '.[voice]'` in the checkout; it needs a 64-bit system."
_OWN_SPEED = 180  # words a minute, at Piper's length scale of 1


class Model(Struct, frozen=True):
    """A fetched voice, at one speed."""

    path: Path
    words_per_minute: int

    @property
    def id(self) -> str:
        return f"{self.path.stem} {self.words_per_minute}"


def installed() -> bool:
    return find_spec("piper") is not None


def folders(data: Path) -> list[Path]:
    return [Path(BOX_VOICES), data / FOLDER]


def models(where: Sequence[Path]) -> dict[str, Path]:
    """By language. Of two, the one fetched last."""
    found: list[tuple[float, str, Path]] = []
    for folder in where:
        with suppress(OSError):
            named = ((NAME.fullmatch(path.stem), path) for path in folder.glob("*.onnx"))
            found += [(path.stat().st_mtime, name[1], path) for name, path in named if name]
    return {language: path for _, language, path in sorted(found)}


def ready(data: Path, words_per_minute: int) -> dict[str, Model]:
    """By language, those that can speak here."""
    found = models(folders(data))
    if not (found and installed()):
        return {}
    return {language: Model(model, words_per_minute) for language, model in found.items()}


def cut_in_halves(model: Path) -> None:
    """If that fails, the voice still speaks, in more memory."""
    with programs.start("voice.halves", model) as program:
        program.communicate()


class Piper:
    """Loading a voice takes seconds, so one program renders phrase after phrase."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._folder = TemporaryDirectory(prefix="hopbox-", ignore_cleanup_errors=True)
        slowness = _OWN_SPEED / model.words_per_minute
        self.program = programs.start(
            "voice.piper_program", model.path, slowness, self._folder.name
        )

    def render(self, phrase: str) -> bytes:
        """A WAV. Blocks, and raises HopboxError with the fix."""
        assert self.program.stdin and self.program.stdout
        with suppress(OSError):  # Its last words say why it has gone.
            self.program.stdin.write((plain(phrase).strip() or ".").encode() + b"\n")
            self.program.stdin.flush()
        last = b"it stopped"
        for line in self.program.stdout:
            if line.strip() == b"done":
                return Path(self._folder.name, "phrase.wav").read_bytes()
            last = line
        raise HopboxError(
            f"{self.model.path}: Piper cannot speak with this voice "
            f"({last.decode(errors='replace').strip()[:200]}). "
            f"Run `hopbox voice {self.model.path.stem}` to fetch it again."
        )

    def close(self) -> None:
        programs.stop(self.program)
        self._folder.cleanup()
