"""The rendered phrases, on two shelves of bounded size.

The catalogue's phrases are on one. Names, and lines that may hold one, are on the other, which
Erase history empties.
"""

import hashlib
import shutil
import threading
from contextlib import suppress
from pathlib import Path

from hopbox.audio.voice import phrases

COMMON, PERSONAL = "phrases", "names"
MOST_BYTES = {COMMON: 128 * 2**20, PERSONAL: 64 * 2**20}


class Phrasebook:
    """A look-up touches no disk. `speaker` tells one voice at one speed from another."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._paths = {
            path.stem: str(path) for shelf in MOST_BYTES for path in (folder / shelf).glob("*.wav")
        }
        self._sizes: dict[str, dict[Path, int]] = {}  # by shelf, the oldest first

    def has(self, speaker: str, phrase: str) -> bool:
        return _stem(speaker, phrases.key(phrase.split())) in self._paths

    def clips(self, speaker: str, text: str) -> list[tuple[str, float]] | None:
        """The files that say the line, each with the pause after it, if all are ready."""
        return phrases.cover(text, lambda key: self._paths.get(_stem(speaker, key)))

    def path(self, speaker: str, phrase: str, shelf: str) -> Path:
        return self._folder / shelf / f"{_stem(speaker, phrases.key(phrase.split()))}.wav"

    def add(self, path: Path) -> None:
        """Takes in a file that has been written at `path()`. The oldest go to make room."""
        shelf = path.parent.name
        with self._lock:
            if shelf not in self._sizes:
                found = sorted((p.stat().st_mtime, p) for p in path.parent.glob("*.wav"))
                self._sizes[shelf] = {p: p.stat().st_size for _, p in found}
            sizes = self._sizes[shelf]
            sizes[path] = path.stat().st_size
            self._paths[path.stem] = str(path)
            while sum(sizes.values()) > MOST_BYTES[shelf]:
                self._drop(next(iter(sizes)))

    def discard(self, path: Path) -> None:
        with self._lock:
            self._drop(path)

    def erase_names(self) -> None:
        shelf = self._folder / PERSONAL
        with self._lock:
            self._paths = {k: v for k, v in self._paths.items() if Path(v).parent != shelf}
            self._sizes.pop(PERSONAL, None)
            shutil.rmtree(shelf, ignore_errors=True)

    def _drop(self, path: Path) -> None:
        self._paths.pop(path.stem, None)
        self._sizes.get(path.parent.name, {}).pop(path, None)
        with suppress(OSError):
            path.unlink()


def _stem(speaker: str, key: str) -> str:
    return hashlib.blake2s(f"{speaker}\n{key}".encode(errors="replace"), digest_size=12).hexdigest()
