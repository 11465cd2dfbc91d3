"""Keeps the tables on disk. When the disk fails, they go on in memory until it can catch up.

One rule covers every fault: a folder is written whole only straight after it has been read. What
was found there has by then been merged in, and copied aside if it was damaged.
"""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path

from msgspec import msgpack
from msgspec.structs import replace

from hopbox.common.disk import remove, write_whole
from hopbox.common.errors import HopboxError
from hopbox.store import database, history, journal, preferences
from hopbox.store.database import Tally
from hopbox.store.files import Files, FileState, Found, Newer
from hopbox.store.tables import ERASING, FILES_TO_PLACE, Tables

DISK_TROUBLE = (OSError, sqlite3.Error)

log = logging.getLogger(__name__)


class Disturbed(OSError):
    def __init__(self) -> None:
        super().__init__("something else has changed its files")


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.tables = Tables()
        self.files = Files(folder)
        self.has_read = False
        self.newer = False  # the folder is a later release's
        self.damaged = False
        self.merged = False  # the tables have gained from the disk
        self._uid, self._commits = journal.new_uid(), 0  # for the tally
        # The uids of every game and writer met so far. Leaving one of those behind loses nothing.
        self.known = {self._uid}
        self._disk: sqlite3.Connection | None = None  # closed after any error
        self._stamps: list[FileState] = []
        self._last_kept: int | None = None
        self._complained = self._closed = False
        with suppress(OSError):  # `catch_up` tries again, and says why
            self.files.lock()
        self.catch_up()

    @property
    def saving(self) -> bool:
        return self._disk is not None

    @property
    def behind(self) -> bool:
        return not self.newer and (not self.saving or FILES_TO_PLACE in self.tables["box"])

    def save(self) -> None:
        if not self.saving:
            self.tables.unsaved.clear()  # It will all be written anyway.
            return
        try:
            self._commit(self.tables)
        except Disturbed:
            self._start_again()
        except DISK_TROUBLE as error:
            self._give_up(error)

    def replace(self, tables: Tables) -> None:
        """All at once, leaving no old row in a free page or the log. After OSError, nothing is."""
        self.save()  # so that a change made from outside is noticed, and not overwritten
        try:
            if not self.saving:  # A smaller save may fit where the present one does not.
                self.files.lock()
                self._take_in()
            if self.merged:
                raise Disturbed
            # Should it fail half-way, these games must not be merged into the present ones.
            self.known |= {game.uid for game in history.games(tables)}
            self._rewrite(tables, 0)
        except (*DISK_TROUBLE, HopboxError) as error:
            self._disconnect()
            self._start_again()
            raise OSError(error) from None
        self.tables, self.damaged = tables, False
        self._place_files()

    def catch_up(self) -> None:
        if self.newer or self._closed:
            return
        # A whole attempt holds up the presses, so it is not made while the disk is plainly full.
        if not self.saving and not (self.has_read and self.files.locked and self.files.refuses()):
            self._start_again()
        self._place_files()

    def close(self) -> None:
        self.save()  # The files may have been deleted since the last press.
        self.catch_up()
        self._disconnect()
        self._closed = True
        self.files.unlock()

    def _place_files(self) -> None:
        """The rest of a restore: the devices' own files. None stands for one that must go."""
        if self.saving and (row := self.tables["box"].get(FILES_TO_PLACE)):
            with suppress(OSError):  # The row stays, and `catch_up` tries again.
                for name, data in msgpack.decode(row).items():
                    path = self.files.folder / name
                    remove(path) if data is None else write_whole(path, data)
                self.tables.put("box", FILES_TO_PLACE, None)
                self.save()

    def _start_again(self) -> None:
        try:
            try:
                self.files.lock()
            except OSError:
                self._take_in()  # A folder that cannot be locked may still be read.
                raise
            self._write(self._take_in())
        except Newer as error:
            self.newer = True
            self._give_up(error)
        except (*DISK_TROUBLE, HopboxError) as error:
            self._give_up(error)
        else:
            if self._complained:
                log.warning("%s is being saved again.", self.files.save)
            self._complained = False

    def _take_in(self) -> Found:
        # The connection is closed only after this read, because closing it writes to the files.
        found = self.files.find(self._commits)
        self._disconnect()
        uids = {game.uid for game in history.games(found.tables)}
        foreign = found.tally.writer not in self.known
        if foreign and uids & self.known and not found.damage:
            found = replace(found, damage="another copy of the same games has taken its place")
        if found.damage and not self.damaged:
            log.warning("%s is damaged: %s.", self.files.save, found.damage)
            self.damaged = True
        if not self.has_read and self.tables.empty:
            self.tables, self.merged = found.tables, not found.tables.empty
        else:
            self.merged |= history.merge(self.tables, found.tables, self.known)
            if foreign and not found.tables.empty:
                preferences.merge(self.tables, found.tables)
                for n in {ERASING, FILES_TO_PLACE} & found.tables["box"].keys():
                    self.tables.put("box", n, found.tables["box"][n])
                self.merged = True
        # From now on, a file that has lost its tally counts as one of our own.
        self.known |= {*uids, found.tally.writer, Tally().writer}
        self.has_read = True
        return found

    def _write(self, found: Found) -> None:
        if found.ready and found.tables is self.tables:
            with suppress(*DISK_TROUBLE):
                self._resume(self.tables, found.tally)
                return
            self._disconnect()
        # Damaged files are kept only once, however many attempts it takes to replace them.
        if found.damage and found.files:
            fingerprint = hash(tuple(found.files.items()))
            if fingerprint != self._last_kept:
                log.warning("The damaged files are kept in %s.", self.files.keep(found.files))
                self._last_kept = fingerprint
        self._rewrite(self.tables, found.commits)
        self._last_kept = None

    def _rewrite(self, tables: Tables, commits: int) -> None:
        self._disconnect()
        tally = Tally(self._uid, max(commits, self._commits) + 1, tables.total)
        self.files.replace(tables, tally)
        self._resume(tables, tally)

    def _resume(self, tables: Tables, tally: Tally) -> None:
        """Go on with a file that holds these tables. One commit shows that it can be written."""
        self._disk = database.connect(self.files.save, tally)
        self._commits, self._stamps = tally.commits, self.files.stamps()
        tables.unsaved.clear()
        self._commit(tables)

    def _commit(self, tables: Tables) -> None:
        if self._disk is None or self.files.stamps() != self._stamps:
            raise Disturbed
        tally = Tally(self._uid, self._commits + 1, tables.total)
        database.commit(self._disk, tables, tables.unsaved, tally)
        self._commits += 1
        tables.unsaved.clear()
        self.files.write_count(self._commits)
        before, self._stamps = self._stamps, self.files.stamps()
        for old, new in zip(before, self._stamps, strict=True):
            # Our own writes never replace or shorten a file.
            if old.inode not in (0, new.inode) or new.size < old.size:
                raise Disturbed

    def _disconnect(self) -> None:
        disk, self._disk = self._disk, None
        if disk is not None:
            with suppress(sqlite3.Error):
                disk.close()

    def _give_up(self, error: Exception) -> None:
        self._disconnect()
        if not self._complained:
            self._complained = True
            log.warning("Play goes on, but is not saved in %s: %s", self.files.folder, error)
