"""Writing files so that a power cut leaves the old one or the new one. All of it blocks."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # It cannot open a folder.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
