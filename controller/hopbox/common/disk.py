"""Writing files so that a power cut leaves the old one or the new one. All of it blocks."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

DRAFT = ".part"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write, which takes the place of `path` once it is all on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """The file has its `mode` before it has its data, so a secret is never open to others."""
    with replacing(path) as draft:
        draft.touch(mode, exist_ok=False)
        draft.write_bytes(data)


def remove(path: Path) -> None:
    if os.path.lexists(path):
        path.unlink()
        sync_folder(path.parent)


def draft_of(path: Path) -> Path:
    """Hidden, since a program such as NetworkManager reads every other file in its folder."""
    return path.with_name(f".{path.name}{DRAFT}")


def write_synced(path: Path, data: bytes | bytearray) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def lock(path: Path) -> BinaryIO | None:
    """The file, which is locked until it is closed, or None if it is locked already.

    The filelock library would do this, but importing it takes a twentieth of the box's start.
    """
    with ExitStack() as unless_locked:
        file = unless_locked.enter_context(path.open("ab"))
        try:
            if sys.platform == "win32":
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):  # The second is how Windows says it.
            return None
        unless_locked.pop_all()
        return file


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # It cannot open a folder.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
