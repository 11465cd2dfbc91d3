"""The file itself: its tables, its version, and how it is opened and replaced."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hopbox.errors import HopboxError

NAME = "hopbox.db"
VERSION = 1
PAGE_SIZE = 2048
MAGIC = b"SQLite format 3\0"

# Snapshots are only a cache. A release that changes a game's state empties them as it migrates.
SCHEMA = f"""
PRAGMA page_size = {PAGE_SIZE};
PRAGMA user_version = {VERSION};
CREATE TABLE box (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;
CREATE TABLE games (id INTEGER PRIMARY KEY, preset TEXT, date TEXT, header TEXT, session TEXT);
CREATE TABLE steps (game INT, n INT, line TEXT, PRIMARY KEY (game, n)) WITHOUT ROWID;
CREATE TABLE marks (id INTEGER PRIMARY KEY, game INT, steps INT, mark TEXT);
CREATE TABLE snapshots (id INTEGER PRIMARY KEY, game INT, steps INT, state BLOB);
CREATE TABLE past (id INTEGER PRIMARY KEY, result BLOB, record BLOB);
"""

Database = sqlite3.Connection


class Damaged(HopboxError):
    pass


class Newer(HopboxError):
    pass


def in_memory() -> Database:
    memory = _connect(":memory:")
    memory.executescript(SCHEMA)
    return memory


def for_writing(path: Path) -> Database:
    disk = _connect(f"{path.absolute().as_uri()}?mode=rw")
    try:
        disk.execute("PRAGMA journal_mode = WAL")
        disk.execute("PRAGMA synchronous = FULL")
        disk.execute("PRAGMA wal_autocheckpoint = 250")
        disk.execute("PRAGMA cache_size = -256")
    except sqlite3.Error:
        disk.close()
        raise
    return disk


@contextmanager
def for_reading(path: Path) -> Iterator[Database]:
    """Changes no byte of the save. The header is read first, as SQLite would tidy some damage."""
    with path.open("rb") as file:
        header = file.read(64)
    if not header.startswith(MAGIC) or len(header) < 64:
        raise Damaged("it is not a save file")
    _check_version(path, int.from_bytes(header[60:]))
    with closing(_connect(f"{path.absolute().as_uri()}?mode=ro")) as disk:
        disk.execute("BEGIN")
        _check_version(path, disk.execute("PRAGMA user_version").fetchone()[0])
        yield disk


@contextmanager
def transaction(database: Database) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    try:
        yield
        database.execute("COMMIT")
    finally:
        if database.in_transaction:
            database.execute("ROLLBACK")


def is_disk_trouble(error: Exception) -> bool:
    """Whether the disk is at fault (full, read-only, busy), and not what the file holds."""
    names = ("FULL", "READONLY", "IOERR", "CANTOPEN", "BUSY", "LOCKED", "PERM", "PROTOCOL")
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return isinstance(error, OSError) or name.startswith(names)


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def write_whole(path: Path, memory: Database) -> None:
    """Replace the save. Until `.new` is complete, a power cut leaves the old one."""
    draft = beside(path, ".part")
    try:
        with draft.open("wb") as file:
            file.write(memory.serialize())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(beside(path, ".new"))
    finally:
        draft.unlink(missing_ok=True)
    finish_replacing(path)


def finish_replacing(path: Path) -> None:
    if not beside(path, ".new").exists():
        return
    sync_folder(path.parent)
    for suffix in ("-wal", "-shm"):  # the old file's log would garble the new one
        beside(path, suffix).unlink(missing_ok=True)
    beside(path, ".new").replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _connect(uri: str) -> Database:
    # The store is opened on the main thread, and then used on one other.
    return sqlite3.connect(uri, uri=True, timeout=1, isolation_level=None, check_same_thread=False)


def _check_version(path: Path, version: int) -> None:
    if version > VERSION:
        raise Newer(f"{path}: saved by a newer Hopbox (format {version}); upgrade to open it")
