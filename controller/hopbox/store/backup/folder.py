"""Takes a backup from the data folder, and puts one in its place, keeping a copy of what was there.

Whatever uses the store must run on the store's thread.
"""

import zipfile
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from hopbox.common.disk import draft_of, remove, sync_folder, write_synced
from hopbox.store import Store
from hopbox.store.backup import archive, parts
from hopbox.store.backup.archive import Backup, Refused
from hopbox.store.files import COPIES


class Copy(Struct, frozen=True):
    """What the box held before a restore."""

    number: int
    games: int


def gather(store: Store, folder: Path) -> Backup:
    try:
        names = parts.present(folder)
        if sum((folder / name).stat().st_size for name in names) > archive.LIMIT_BYTES:
            raise Refused("too-much")
        files = {name: (folder / name).read_bytes() for name in names}
    except OSError:
        raise Refused("unreadable") from None
    if (tables := store.copy()) is None:
        raise Refused("unreadable")
    return Backup(tables, files)


def put_back(store: Store, folder: Path, backup: Backup) -> None:
    """All is written beside the old first, so a full disk changes nothing."""
    if not store.saving or any(parts.is_linked(folder, name) for name in backup.files):
        raise Refused("cannot-write")
    before = gather(store, folder)
    copy = _copy(folder, max(_numbers(folder), default=0) + 1)
    files = {copy: archive.pack(before)} | {folder / n: data for n, data in backup.files.items()}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft_of(path).unlink(missing_ok=True)
            write_synced(draft_of(path), data)
        _move_in(copy)
        store.replace(backup.tables)
        for name in backup.files:
            _move_in(folder / name)
        for name in before.files.keys() - backup.files.keys():
            remove(folder / name)
    except OSError:
        raise Refused("cannot-write") from None
    finally:
        for path in files:
            with suppress(OSError):
                draft_of(path).unlink()


def copies(folder: Path) -> list[Copy]:
    """The newest first."""
    found = []
    for number in sorted(_numbers(folder), reverse=True):
        with (
            suppress(*archive.GARBLED),
            zipfile.ZipFile(_copy(folder, number)) as file,
        ):
            about = msgspec.json.decode(file.read(archive.ABOUT), type=archive.About)
            found.append(Copy(number, about.games))
    return found


def read_copy(folder: Path, number: int) -> bytes:
    try:
        return _copy(folder, number).read_bytes()
    except OSError:
        raise Refused("no-copy") from None


def _copy(folder: Path, number: int) -> Path:
    return folder / COPIES.replace("*", str(number))


def _numbers(folder: Path) -> list[int]:
    ends = (path.stem.rpartition("-")[2] for path in folder.glob(COPIES))
    return [int(end) for end in ends if end.isdecimal()]


def _move_in(path: Path) -> None:
    draft_of(path).replace(path)
    sync_folder(path.parent)
