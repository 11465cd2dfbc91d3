"""The rendered phrases, in two folders of bounded size.

The catalogue's phrases are in one. Names, and lines that may hold one, are in the other, which
Erase history empties.
"""

import hashlib
import shutil
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hopbox.audio.voice import phrases
from hopbox.common.disk import sync_folder

COMMON, PERSONAL = "phrases", "names"
MOST_BYTES = {COMMON: 168 * 2**20, PERSONAL: 24 * 2**20}


class Phrasebook:
    """A look-up touches no disk. `voice` tells one voice at one speed from another."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._paths = {
            path.stem: str(path) for kind in MOST_BYTES for path in (folder / kind).glob("*.wav")
        }
        self._sizes: dict[str, dict[Path, int]] = {}  # by folder, the oldest first
        self._needed: dict[str, set[str]] = {}  # by folder, the stems that must stay

    def has(self, voice: str, phrase: str) -> bool:
        return _stem(voice, phrases.key(phrase.split())) in self._paths

    def clips(self, voice: str, text: str) -> list[tuple[str, float]] | None:
        """The files that say the line, each with the pause after it, if all are ready."""
        return phrases.cover(text, lambda key: self._paths.get(_stem(voice, key)))

    def path(self, voice: str, phrase: str, kind: str) -> Path:
        return self._folder / kind / f"{_stem(voice, phrases.key(phrase.split()))}.wav"

    def keep(self, kind: str, needed: Iterable[tuple[str, str]]) -> None:
        """From now on these, each a voice and a phrase, never go to make room for others."""
        self._needed[kind] = {_stem(voice, phrases.key(text.split())) for voice, text in needed}

    def add(self, path: Path) -> bool:
        """Takes in a file that has been written at `path()`. Says whether there was room."""
        kind = path.parent.name
        with self._lock:
            if kind not in self._sizes:
                found = sorted((p.stat().st_mtime, p) for p in path.parent.glob("*.wav"))
                self._sizes[kind] = {p: p.stat().st_size for _, p in found}
            sizes, needed = self._sizes[kind], self._needed.get(kind, ())
            sizes[path] = path.stat().st_size
            self._paths[path.stem] = str(path)
            while sum(sizes.values()) > MOST_BYTES[kind]:
                # A catalogue is rendered with the most needed first, so its newest matter least.
                in_turn = reversed(sizes) if kind == COMMON and needed else iter(sizes)
                self._drop(next((p for p in in_turn if p != path and p.stem not in needed), path))
                if path not in sizes:
                    return False
            return True

    def discard(self, path: Path) -> None:
        with self._lock:
            self._drop(path)

    def erase_names(self) -> None:
        names = self._folder / PERSONAL
        with self._lock:
            self._paths = {k: v for k, v in self._paths.items() if Path(v).parent != names}
            self._sizes.pop(PERSONAL, None)
            if names.exists():
                shutil.rmtree(names)
                sync_folder(self._folder)

    def _drop(self, path: Path) -> None:
        self._paths.pop(path.stem, None)
        self._sizes.get(path.parent.name, {}).pop(path, None)
        with suppress(OSError):
            path.unlink()


def _stem(voice: str, key: str) -> str:
    return hashlib.blake2s(f"{voice}\n{key}".encode(errors="replace"), digest_size=12).hexdigest()
