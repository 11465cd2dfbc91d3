"""The data folder: its lock, and how the save is read, replaced whole, and kept when damaged."""

import itertools
import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from msgspec import Struct

from hopbox.common.disk import DRAFT, sync_folder, write_synced
from hopbox.common.errors import HopboxError
from hopbox.store import database, history, sessions
from hopbox.store.database import Contents, Tally
from hopbox.store.tables import Tables

SAVE = "hopbox.db"
LOG = f"{SAVE}-wal"
NEW = f"{SAVE}.new"  # a whole save on its way to replacing the other two
_DRAFT = f"{SAVE}{DRAFT}"
_COUNT = "hopbox.count"  # of commits; it is outside the log, to tell when the log has lost some
_KEPT = "damaged-*"
COPIES = "before-restore-*.zip"
_EXPORT_ATTEMPTS = 5


class InUse(HopboxError):
    def __init__(self, folder: Path) -> None:
        fix = "stop that one, or give another --data-dir"
        super().__init__(f"{folder}: this data folder is in use by another Hopbox; {fix}")
        self.folder = folder


class Newer(HopboxError):
    pass


class Found(Struct, frozen=True):
    tables: Tables  # all that could be read, in the present format
    tally: Tally
    commits: int  # how many there should have been
    damage: str | None
    files: dict[str, bytes]  # to keep, if they are damaged
    ready: bool = False  # the file can take the next commit as it is


class FileState(NamedTuple):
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
        self._lock = FileLock(folder / "hopbox.lock", timeout=0, thread_local=False)
        self._locked_inode = 0

    @property
    def locked(self) -> bool:
        return self._lock.is_locked

    def lock(self) -> None:
        """Also makes the folder. It locks afresh if the lock's file has been replaced."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            fix = "give another --data-dir"
            raise HopboxError(f"{self.folder}: this is not a folder; {fix}") from None
        if self.locked and _stamp(self._lock.lock_file).inode == self._locked_inode:
            return
        self.unlock()
        try:
            self._lock.acquire()
        except Timeout:
            raise InUse(self.folder) from None
        self._locked_inode = _stamp(self._lock.lock_file).inode

    def unlock(self) -> None:
        with suppress(OSError):
            self._lock.release()

    def find(self, commits: int = 0) -> Found:
        """Changes nothing. It is damage if the files hold fewer than `commits`."""
        commits = max(commits, self._read_count())  # first, as a running box writes it last
        if not (found := self.read()):
            return Found(Tables(), Tally(), commits, "it has been deleted" if commits else None, {})
        save, log = (
            (found[NEW], b"") if NEW in found else (found.get(SAVE, b""), found.get(LOG, b""))
        )
        image, lost = database.with_log(save, log)
        tables, tally, whole, version = decode(image, self._read_beside, self.save)
        damage = None
        if not whole:
            sessions.mend(tables)
            damage = "part of it cannot be read"
        elif lost or tally.commits < commits:
            damage = "its latest changes are missing"
        ready = not damage and version == database.VERSION and NEW not in found
        return Found(tables, tally, max(commits, tally.commits), damage, found, ready)

    def _read_beside(self, name: str) -> bytes | None:
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            return None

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

    def stamps(self) -> list[FileState]:
        """These change when anything writes to the save or its log."""
        return [_stamp(path) for path in self._stamped]

    def _read_count(self) -> int:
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

    def replace(self, tables: Tables, tally: Tally) -> None:
        """Until `.new` is complete, a power cut leaves the old save. No file may be open."""
        draft = self.folder / _DRAFT
        try:
            database.write(draft, tables, tally)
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

    def erase_copies(self) -> None:
        """All that may hold a name, besides the save: copies of it, and half-written files."""
        for pattern in COPIES, f"*{DRAFT}", f"{_KEPT}/{SAVE}*":
            for file in self.folder.glob(pattern):
                file.unlink()
        for folder in self.folder.glob(_KEPT):
            sync_folder(folder)
            with suppress(OSError):  # Someone has put files of their own in it.
                folder.rmdir()
        sync_folder(self.folder)


def decode(
    image: bytearray, beside: Callable[[str], bytes | None], source: object = SAVE
) -> Contents:
    """A save of any released format. `beside` gives another file of its folder, or None."""
    if (version := database.claimed_version(image)) > database.VERSION:
        raise Newer(f"{source}: saved by a newer Hopbox (format {version}); upgrade to open it")
    contents = database.read(image)
    if contents.version == database.VERSION:
        return contents
    from hopbox.store import migrations

    return migrations.convert(contents, image, beside)


def export(folder: Path) -> str:
    """The current game's record. It may be called while a box is using the folder."""
    files = Files(folder)
    try:
        for _ in range(_EXPORT_ATTEMPTS):  # A box that writes between two reads looks like damage.
            if not (found := files.find()).damage:
                break
        else:
            fix = "start the box once, and it recovers what it can"
            raise HopboxError(f"{files.save}: the save is damaged ({found.damage}); {fix}")
        tables = found.tables
    except NotADirectoryError:
        tables = Tables()
    except PermissionError:
        fix = "try `sudo hopbox export`"
        raise HopboxError(f"{files.save}: this user may not read it; {fix}") from None
    except OSError as error:
        fix = "check the disk, and try again"
        raise HopboxError(f"{files.save}: it cannot be read ({error.strerror}); {fix}") from None
    game = tables if tables["game"] else history.previous(tables)
    if game is None:
        raise HopboxError(f"{folder}: no game is saved here; play one, or give another --data-dir")
    return sessions.record_text(game)


def _stamp(path: str) -> FileState:
    try:
        status = os.stat(path)  # noqa: PTH116 - this runs at every press, and Path is slower
    except FileNotFoundError:
        return FileState()
    return FileState(status.st_ino, status.st_size, status.st_mtime_ns)
