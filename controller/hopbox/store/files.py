"""The files of a data folder: how they are read, replaced whole, and kept when damaged."""

import itertools
import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hopbox.common.disk import sync_folder, write_synced

SAVE = "hopbox.db"
LOG = f"{SAVE}-wal"
NEW = f"{SAVE}.new"  # a whole save on its way to replacing the other two
_DRAFT = f"{SAVE}.part"
_COUNT = "hopbox.count"  # of commits; it is outside the log, to tell when the log has lost some
_KEPT = "damaged-*"
COPIES = "before-restore-*.zip"


class Stamp(NamedTuple):
    inode: int = 0
    size: int = 0
    written_at: int = 0


class Files:
    """An OSError from here means that the disk is at fault. It says nothing of the save."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.save = folder / SAVE
        self._stamped = [str(folder / name) for name in (SAVE, LOG)]
        self._count = str(folder / _COUNT)

    def read(self) -> dict[str, bytes]:
        """By name. Only a file that is surely not there is left out."""
        found = {}
        for name in NEW, LOG, SAVE:
            try:
                found[name] = (self.folder / name).read_bytes()
            except FileNotFoundError:
                if (self.folder / name).is_symlink():  # to a disk that may be mounted later
                    raise
        return found

    def stamps(self) -> list[Stamp]:
        """These change when anything writes to the save or its log."""
        return [_stamp(path) for path in self._stamped]

    def read_count(self) -> int:
        with suppress(OSError, ValueError):
            count, check = Path(self._count).read_bytes().split()
            if zlib.crc32(count) == int(check):
                return int(count)
        return 0

    def write_count(self, commits: int) -> None:
        """After the commit, and with no sync: a power cut can leave it too low, never too high."""
        count = b"%012d" % commits
        with suppress(OSError):
            descriptor = os.open(self._count, os.O_WRONLY | os.O_CREAT, 0o666)
            try:
                os.write(descriptor, b"%s %010d" % (count, zlib.crc32(count)))
            finally:
                os.close(descriptor)

    def refuses(self) -> bool:
        """Whether the folder is there, and will not take even one byte."""
        try:
            try:
                (self.folder / _DRAFT).write_bytes(b"?")
            finally:
                (self.folder / _DRAFT).unlink(missing_ok=True)
        except OSError as error:
            return not isinstance(error, FileNotFoundError)
        return False

    def replace(self, image: bytearray) -> None:
        """Until `.new` is complete, a power cut leaves the old save. No file may be open."""
        draft = self.folder / _DRAFT
        try:
            write_synced(draft, image)
            draft.replace(self.folder / NEW)
        finally:
            draft.unlink(missing_ok=True)
        sync_folder(self.folder)
        # The old file's log would garble the new one.
        for name in (LOG, f"{SAVE}-shm", f"{SAVE}-journal"):
            (self.folder / name).unlink(missing_ok=True)
        sync_folder(self.folder)
        (self.folder / NEW).replace(self.save)
        sync_folder(self.folder)

    def keep(self, damaged: dict[str, bytes]) -> Path:
        names = (self.folder / _KEPT.replace("*", str(n)) for n in itertools.count(1))
        folder = next(name for name in names if not name.exists())
        folder.mkdir()
        try:
            for name, data in damaged.items():
                write_synced(folder / name, data)
            sync_folder(folder)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return folder

    def erase_kept(self) -> None:
        for copy in self.folder.glob(f"{COPIES}*"):
            copy.unlink()
        for folder in self.folder.glob(_KEPT):
            for file in folder.glob(f"{SAVE}*"):
                file.unlink()
            with suppress(OSError):  # Someone has put files of their own in it.
                folder.rmdir()


def _stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 - this runs at every press, and Path is slower
    except FileNotFoundError:
        return Stamp()
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns)
