"""Keeps the tables on disk. When the disk fails, they go on in memory until it can catch up.

One rule covers every fault: a folder is written whole only straight after it has been read. What
was found there has by then been merged in, and copied aside if it was damaged.
"""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from hopbox.common.errors import HopboxError
from hopbox.store import history, merging, preferences, reading
from hopbox.store.files import Files
from hopbox.store.lock import Lock
from hopbox.store.reading import Found, Newer
from hopbox.store.tables import Tables
from hopbox.store.writer import Disturbed, Writer

DISK_TROUBLE = (OSError, sqlite3.Error)

log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.tables = Tables()
        self.newer = False  # the folder is a later release's
        self.damaged = False
        self.merged = False  # the tables have gained from the disk
        self._files, self._lock = Files(folder), Lock(folder)
        self._writer = Writer(self._files)
        # The uids of every game and writer met so far. Leaving one of those behind loses nothing.
        self.known = {self._writer.uid}
        self.has_read = False
        self._must_erase = False
        self._last_kept: int | None = None
        self._complained = False
        self._closed = False
        with suppress(OSError):  # `catch_up` tries again, and says why
            self._lock.take()
        self.catch_up()

    @property
    def saving(self) -> bool:
        return self._writer.is_open

    def save(self) -> None:
        if not self.saving:
            self.tables.unsaved.clear()  # It will all be written anyway.
            return
        try:
            self._writer.commit(self.tables)
        except Disturbed:
            self._start_again()
        except DISK_TROUBLE as error:
            self._give_up(error)

    def scrub(self) -> None:
        """Deleted rows linger in free pages, the log and damaged copies: write the file afresh."""
        self._must_erase = True
        if not self.newer:
            self._start_again()

    def replace(self, tables: Tables) -> None:
        """Raises OSError if the disk will not take them. The present ones then stay."""
        self.save()  # so that a change made from outside is noticed, and not overwritten
        if not self.saving or self.merged:
            raise Disturbed
        self._writer.close()
        try:
            self._writer.rewrite(tables, 0)
        except DISK_TROUBLE as error:
            self._writer.close()
            self._start_again()
            raise OSError(error) from None
        self.known |= {game.uid for game in history.games(tables)}
        self.tables, self.merged, self.damaged = tables, True, False

    def catch_up(self) -> None:
        if self.saving or self.newer or self._closed:
            return
        # A whole attempt holds up the presses, so it is not made while the disk is plainly full.
        if not (self.has_read and self._lock.held and self._files.refuses()):
            self._start_again()

    def close(self) -> None:
        self.save()  # The files may have been deleted since the last press.
        self.catch_up()
        self._writer.close()
        self._closed = True
        with suppress(OSError):
            self._lock.release()

    def _start_again(self) -> None:
        try:
            try:
                self._lock.take()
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
                log.warning("%s is being saved again.", self._files.save)
            self._complained = False

    def _take_in(self) -> Found:
        # The writer is closed only after this read, because closing it writes to the files.
        found = reading.read(self._files, self._writer.commits)
        self._writer.close()
        uids = {game.uid for game in history.games(found.tables)}
        if found.tally.writer not in self.known and uids & self.known and not found.damage:
            found = replace(found, damage="another copy of the same games has taken its place")
        if found.damage and not self.damaged:
            log.warning("%s is damaged: %s.", self._files.save, found.damage)
            self.damaged = True
        if not self.has_read and self.tables.empty:
            self.tables, self.merged = found.tables, not found.tables.empty
        else:
            self.merged |= merging.add_games(self.tables, found.tables, self.known)
            if found.tally.writer not in self.known and not found.tables.empty:
                preferences.merge(self.tables, found.tables)
                self.merged = True
        self.known |= {*uids, found.tally.writer, 0}  # 0 is the writer of a lost tally
        self.has_read = True
        return found

    def _write(self, found: Found) -> None:
        if found.ready and found.tables is self.tables and not self._must_erase:
            with suppress(*DISK_TROUBLE):
                self._writer.resume(self.tables, found.tally)
                return
            self._writer.close()
        if found.damage and found.files:
            self._keep(found.files)
        if self._must_erase:
            self._files.erase_kept()
        self._writer.rewrite(self.tables, found.commits)
        self._must_erase, self._last_kept = False, None

    def _keep(self, damaged: dict[str, bytes]) -> None:
        """Only once, however many attempts it takes to replace them."""
        fingerprint = hash(tuple(damaged.items()))
        if fingerprint != self._last_kept:
            log.warning("The damaged files are kept in %s.", self._files.keep(damaged))
            self._last_kept = fingerprint

    def _give_up(self, error: Exception) -> None:
        self._writer.close()
        if not self._complained:
            self._complained = True
            log.warning("Play goes on, but is not saved in %s: %s", self._files.folder, error)
