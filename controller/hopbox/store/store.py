"""The store, and what it does when the disk lets it down: it carries on in memory, says so, and
writes everything back when it can."""

import fcntl
import logging
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hopbox.errors import HopboxError
from hopbox.play.messages import Change, EraseAll, NewGame, Recalled, Saved
from hopbox.results import Result
from hopbox.scene import Fault
from hopbox.store import damage, database, history, journal
from hopbox.store.database import Damaged, Database, Newer

log = logging.getLogger(__name__)

T = TypeVar("T")


class Restored(Exception):
    """The save was found damaged in use. Play must go on from what was recovered."""

    def __init__(self, saved: Saved) -> None:
        self.saved = saved


class Store:
    """Every method blocks. After it is opened, use it from one thread."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / database.NAME
        self._lock = _lock(folder)
        self._on_disk = False
        self._newer = False
        self._must_move_aside = False
        self._must_scrub = False
        self._was_damaged = False
        try:
            self._database = self._open()
        except Newer as error:
            log.warning("%s. Until then nothing is saved.", error)
            self._database, self._newer = database.in_memory(), True
        except journal.TROUBLE as error:
            self._salvage(error)
        self.catch_up()

    @property
    def faults(self) -> set[Fault]:
        found = {Fault("save-damaged")} if self._was_damaged else set()
        if not self._on_disk:
            found.add(Fault("save-newer" if self._newer else "not-saving"))
        return found

    @property
    def behind(self) -> bool:
        """Whether `catch_up` has something to try."""
        return not self._on_disk and not self._newer

    def load(self) -> Saved:
        try:
            return self._use(journal.read)
        except Restored as restored:
            return restored.saved

    def commit(self, changes: Sequence[Change], saved: Saved) -> None:
        def write(open_database: Database) -> None:
            with database.transaction(open_database):
                journal.write(open_database, changes, saved)
                if any(isinstance(change, NewGame) for change in changes):
                    history.pack_old_games(open_database)

        self._use(write)
        if changes:
            self._was_damaged = False  # it has been on show, and play has gone on
        if any(isinstance(change, EraseAll) for change in changes):
            self._scrub()

    def recall(self) -> Recalled:
        return self._use(journal.recall)

    def results(self, limit: int) -> list[Result]:
        return self._use(lambda open_database: history.results(open_database, limit))

    def result(self, game: int) -> Result | None:
        return self._use(lambda open_database: history.result(open_database, game))

    def catch_up(self) -> None:
        """Put what is in memory on disk, if the disk will now take it."""
        if not self.behind:
            return
        try:
            if self._lock is None:
                self._lock = _lock(self._path.parent)
            if self._must_move_aside:
                log.warning("The damaged save is kept in %s.", damage.move_aside(self._path))
                self._must_move_aside = False
            database.write_whole(self._path, self._database)
            if self._must_scrub:
                damage.erase(self._path)
            disk = database.for_writing(self._path)
        except (OSError, sqlite3.Error, HopboxError):
            return
        self._database.close()
        self._database, self._on_disk, self._must_scrub = disk, True, False

    def close(self) -> None:
        self.catch_up()
        self._database.close()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _open(self) -> Database:
        database.finish_replacing(self._path)
        log_file = database.beside(self._path, "-wal")
        written = log_file.read_bytes() if log_file.exists() else b""
        if not os.path.lexists(self._path) and not written:
            return database.in_memory()
        if not os.path.lexists(self._path):
            raise Damaged("only its log is there")
        with database.for_reading(self._path) as disk:
            if disk.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise Damaged("its pages do not add up")
            journal.read(disk)
        disk = database.for_writing(self._path)
        good_frames = disk.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()[1]
        if damage.was_cut_short(written, good_frames):
            self._was_damaged = True
            with suppress(OSError, sqlite3.Error):
                kept = damage.keep_log(self._path, written)
                log.warning("The save's log was damaged. It is kept in %s.", kept)
                disk.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._on_disk = True
        return disk

    def _use(self, job: Callable[[Database], T]) -> T:
        try:
            try:
                return job(self._database)
            except sqlite3.Error as error:
                if not (self._on_disk and database.is_disk_trouble(error)):
                    raise
                log.warning("%s cannot be written (%s). Play goes on unsaved.", self._path, error)
                self._move_to_memory()
                return job(self._database)
        except journal.TROUBLE as error:
            if not self._on_disk:
                raise
            self._salvage(error)
            self.catch_up()
            raise Restored(journal.read(self._database)) from error

    def _move_to_memory(self) -> None:
        memory = database.in_memory()
        self._database.backup(memory)
        self._database.close()
        self._database, self._on_disk = memory, False

    def _salvage(self, error: Exception) -> None:
        from hopbox.store.salvage import salvage

        log.warning("%s cannot be used as it is (%s).", self._path, error)
        memory, whole = salvage(self._path)
        if self._on_disk:
            self._database.close()
        self._database, self._on_disk = memory, False
        disk_trouble = database.is_disk_trouble(error)
        self._must_move_aside = not disk_trouble or (os.path.lexists(self._path) and not whole)
        self._was_damaged = self._must_move_aside

    def _scrub(self) -> None:
        """Deleted rows linger in free pages, the log and damaged copies: write the file afresh."""
        with suppress(sqlite3.Error):
            if self._on_disk:
                self._move_to_memory()
            self._database.execute("VACUUM")
        self._must_scrub = True
        self.catch_up()


def _lock(folder: Path) -> int | None:
    """One box to a folder. None if the folder cannot be made yet."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except (FileExistsError, NotADirectoryError):
        raise HopboxError(f"{folder}: this is not a folder; give another --data-dir") from None
    except OSError:
        return None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise HopboxError(
            f"{folder}: this data folder is in use by another Hopbox; "
            "stop that one, or give another --data-dir"
        ) from None
    return descriptor
