"""Keeps what is damaged. Only "erase everything" ever deletes it."""

import itertools
import os
from pathlib import Path

from hopbox.store import database
from hopbox.store.database import PAGE_SIZE

_LOG_HEADER = 32
_FRAME = 24 + PAGE_SIZE
_FOLDERS = "damaged-*"


def move_aside(save: Path) -> Path:
    folder = _new_folder(save)
    for file in (database.beside(save, "-wal"), save):
        if os.path.lexists(file):
            file.rename(folder / file.name)
    database.sync_folder(folder)
    return folder


def keep_log(save: Path, log: bytes) -> Path:
    folder = _new_folder(save)
    (folder / f"{save.name}-wal").write_bytes(log)
    return folder


def erase(save: Path) -> None:
    for folder in save.parent.glob(_FOLDERS):
        for file in folder.glob(f"{save.name}*"):
            file.unlink()
        if not any(folder.iterdir()):
            folder.rmdir()


def was_cut_short(log: bytes, good_frames: int) -> bool:
    """Whether SQLite dropped part of its write-ahead log, which it does without a word.

    After the good frames, a sound log ends, or goes on with frames from an earlier lap of the
    file. Their first salt is a little lower than the header's.
    """
    rest = log[_LOG_HEADER + good_frames * _FRAME :]
    if not rest:
        return 0 < len(log) < _LOG_HEADER
    laps_ago = (int.from_bytes(log[16:20]) - int.from_bytes(rest[8:12])) % 2**32
    return len(rest) % _FRAME != 0 or not 0 < laps_ago < 2**20


def _new_folder(save: Path) -> Path:
    names = (save.parent / _FOLDERS.replace("*", str(n)) for n in itertools.count(1))
    folder = next(name for name in names if not name.exists())
    folder.mkdir()
    return folder
