"""Keeps the file level with the tables in memory, and notices when something else changes it."""

import sqlite3
from contextlib import suppress

from hopbox.store import database, journal
from hopbox.store.database import Tally
from hopbox.store.files import Files, Stamp
from hopbox.store.tables import Tables


class Writer:
    """After any error it must be closed. It then starts again only from a whole new file."""

    def __init__(self, files: Files) -> None:
        self.uid = journal.new_uid()
        self.commits = 0
        self._files = files
        self._disk: sqlite3.Connection | None = None
        self._stamps: list[Stamp] = []

    @property
    def is_open(self) -> bool:
        return self._disk is not None

    def resume(self, tables: Tables, tally: Tally) -> None:
        """Go on with a file that holds these tables. One commit shows that it can be written."""
        self._disk = database.connect(self._files.save, tally)
        self.commits, self._stamps = tally.commits, self._files.stamps()
        tables.unsaved.clear()
        self.commit(tables)

    def rewrite(self, tables: Tables, commits: int) -> None:
        tally = Tally(self.uid, max(commits, self.commits) + 1, tables.total)
        self._files.replace(database.image_of(tables, tally))
        self.resume(tables, tally)

    def commit(self, tables: Tables) -> None:
        if self._disk is None or self._files.stamps() != self._stamps:
            raise Disturbed
        database.commit(self._disk, tables, Tally(self.uid, self.commits + 1, tables.total))
        self.commits += 1
        tables.unsaved.clear()
        self._files.write_count(self.commits)
        before, self._stamps = self._stamps, self._files.stamps()
        for old, new in zip(before, self._stamps, strict=True):
            # Our own writes never replace or shorten a file.
            if old.inode not in (0, new.inode) or new.size < old.size:
                raise Disturbed

    def close(self) -> None:
        disk, self._disk = self._disk, None
        if disk is not None:
            with suppress(sqlite3.Error):
                disk.close()


class Disturbed(OSError):
    def __init__(self) -> None:
        super().__init__("something else has changed its files")
