"""The save's SQLite file: its bytes to rows and back, past any damage, and each commit.

Each row has a checksum, and a tally sums them all, so no changed or missing row goes unnoticed.
A file is read as bytes, and opened in memory, because reading must never change it.
"""

import os
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, json

from hopbox.store.tables import NAMES, TALLY, Tables, checksum

VERSION = 3
SCHEMA = f"PRAGMA user_version = {VERSION};" + "".join(
    f"CREATE TABLE {name} (n INTEGER PRIMARY KEY, checksum INT, value BLOB);" for name in NAMES
)
PAGE_SIZE = 2048
GARBLED = (sqlite3.Error, UnicodeError)  # SQLite's message may quote the garbled bytes
_LIST_TABLES = "SELECT name, rootpage, sql FROM sqlite_master"
_LONG_ROW = 2**20
_LOOK_AHEAD = 2000  # rows to try beyond the last that a damaged table gave
_LOG_BYTE_ORDER = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}


class Tally(Struct, frozen=True, array_like=True):
    writer: int = 0  # a random number for the run of the box that wrote it; 0 if the tally is lost
    commits: int = 0
    total: int = 0


class Contents(NamedTuple):
    tables: Tables  # every row that passes its checksum
    tally: Tally
    whole: bool  # those are all that were written
    version: int  # going by the rows, since the header has no checksum; 1 if no row passes


def with_log(database: bytes, log: bytes) -> tuple[bytearray, bool]:
    """The database at its log's last sound commit, and whether later commits were surely lost.

    SQLite cannot be asked: it needs room to copy the files, and even in read-only mode it deletes
    a log whose header is damaged. The layout is in sqlite.org/fileformat2.html, section 4.
    """
    image, order = bytearray(database), _LOG_BYTE_ORDER.get(log[:4])
    if order is None:
        return image, False
    size, salt = int.from_bytes(log[8:12]), log[16:24]
    sums, sound, lost, pages = _log_sums(order, (0, 0), log[:24].ljust(24)), True, 0, {}
    for at in range(32, len(log) - 24 - size + 1, 24 + size):
        number, ends_commit, its_salt, *expected = struct.unpack_from(">II8sII", log, at)
        if sound := sound and its_salt == salt:
            pages[number] = log[at + 24 : at + 24 + size]
            sums = _log_sums(order, sums, log[at : at + 8] + pages[number])
            sound = sums == tuple(expected)
        if ends_commit and sound:
            image += bytes(max(0, ends_commit * size - len(image)))  # It gives the count of pages.
            for number, page in pages.items():
                image[(number - 1) * size : number * size] = page
            pages.clear()
        elif ends_commit and its_salt == salt:  # Another salt marks what is left of an older log.
            lost += 1
    return image, lost > 1  # A power cut can tear the one commit that was under way.


def _log_sums(order: str, sums: tuple[int, int], data: bytes) -> tuple[int, int]:
    first, second = sums
    for a, b in struct.iter_unpack(f"{order}II", data[: len(data) // 8 * 8]):
        first = (first + a + second) & 0xFFFFFFFF
        second = (second + b + first) & 0xFFFFFFFF
    return first, second


def claimed_version(image: bytearray) -> int:
    return int.from_bytes(image[60:64]) if image.startswith(b"SQLite format 3\0") else 0


def read(image: bytearray) -> Contents:
    """Of this format or of format 2, which has the same tables."""
    with opened(image, SCHEMA) as (memory, whole):
        for version in VERSION, 2:
            tables = Tables()
            for name in NAMES:
                _read_table(tables, name, memory, version)
            if not tables.empty:
                row = tables["box"].get(TALLY)
                tables.put("box", TALLY, None)
                tally = json.decode(row, type=Tally) if row else Tally()
                whole = whole and row is not None and tally.total == tables.total
                return Contents(tables, tally, whole, version)
    return Contents(Tables(), Tally(), False, 1)


def _read_table(tables: Tables, name: str, memory: sqlite3.Connection, version: int) -> None:
    def take(which: str) -> bool:
        try:
            for n, seal, value in memory.execute(f"SELECT n, checksum, value FROM {name} {which}"):
                if isinstance(value, bytes) and _seal(name, n, value, version) == seal:
                    tables.put(name, n, value)
        except GARBLED:
            return False
        return True

    if not take(""):  # It stopped at a damaged page, so try from the other end, and one by one.
        take("ORDER BY n DESC")
        for n in range(max(tables[name], default=0) + _LOOK_AHEAD):
            if n not in tables[name]:
                take(f"WHERE n = {n}")


@contextmanager
def opened(image: bytearray, schema: str) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """A database in memory, and whether its pages add up. If so, `image` is emptied for room."""
    empty, its_tables = _when_empty(schema)
    with closing(_load(image)) as memory:
        same_tables = list(rows(memory, _LIST_TABLES)) == its_tables
        if same_tables and list(rows(memory, "PRAGMA quick_check")) == [(b"ok",)]:
            image.clear()
            yield memory, True
            return
    # The first page holds only the list of tables, which is the same in every save.
    patched = bytearray(empty[:PAGE_SIZE]) + image[PAGE_SIZE:].ljust(len(empty), b"\0")
    patched[28:32] = bytes(4)  # the length is unknown
    with closing(_load(patched + bytes(-len(patched) % PAGE_SIZE))) as memory:
        yield memory, False


def rows(memory: sqlite3.Connection, query: str) -> Iterator[tuple[Any, ...]]:
    """Up to the first that cannot be read."""
    with suppress(*GARBLED):
        yield from memory.execute(query)


def _load(image: bytearray) -> sqlite3.Connection:
    image += bytes(max(0, PAGE_SIZE - len(image)))
    image[18:20] = b"\1\1"  # A database in memory cannot be in WAL mode.
    memory = sqlite3.connect(":memory:", isolation_level=None)
    memory.deserialize(image)
    memory.text_factory = bytes
    return memory


@cache
def _when_empty(schema: str) -> tuple[bytes, list[tuple[Any, ...]]]:
    """A new database's bytes, and its list of tables."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
        empty.executescript(f"PRAGMA page_size = {PAGE_SIZE}; {schema}")
        empty.text_factory = bytes
        return empty.serialize(), empty.execute(_LIST_TABLES).fetchall()


def image_of(tables: Tables, tally: Tally) -> bytes:
    """A whole save. This needs no disk, but holds two copies of it for a moment."""
    with closing(_load(bytearray(_when_empty(SCHEMA)[0]))) as memory:
        _fill(memory, tables, tally)
        return memory.serialize()


def write(path: Path, tables: Tables, tally: Tally) -> None:
    """A whole save, synced. The rows go straight to the file, so this needs next to no memory."""
    path.write_bytes(_when_empty(SCHEMA)[0])
    with closing(sqlite3.connect(path, isolation_level=None)) as disk:
        disk.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        _fill(disk, tables, tally)
    with path.open("rb+") as file:
        file.seek(18)
        file.write(b"\2\2")  # WAL mode. SQLite would set it through a journal of its own.
        file.flush()
        os.fsync(file.fileno())


def _fill(database: sqlite3.Connection, tables: Tables, tally: Tally) -> None:
    commit(database, tables, {(name, n) for name in NAMES for n in tables[name]}, tally)


def connect(path: Path, expected: Tally) -> sqlite3.Connection:
    # The store is opened on the main thread, and then used on one other.
    uri = f"{path.absolute().as_uri()}?mode=rw"
    disk = sqlite3.connect(uri, uri=True, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        # This does without the -shm file, which needs room, and kills the process if it is cut.
        disk.execute("PRAGMA locking_mode = EXCLUSIVE")
        disk.execute("PRAGMA journal_mode = WAL")
        disk.execute("PRAGMA synchronous = FULL")
        disk.execute("PRAGMA wal_autocheckpoint = 250")
        disk.execute("PRAGMA cache_size = -256")
        found = disk.execute("SELECT value FROM box WHERE n = ?", (TALLY,)).fetchall()
        if found != [(json.encode(expected),)]:
            raise sqlite3.OperationalError("the file changed as it was opened")
    except sqlite3.Error:
        disk.close()
        raise
    return disk


def commit(
    database: sqlite3.Connection, tables: Tables, changed: set[tuple[str, int]], tally: Tally
) -> None:
    database.execute("BEGIN")
    _put(database, "box", TALLY, json.encode(tally))
    for name, n in sorted(changed):
        _put(database, name, n, tables[name].get(n))
    database.execute("COMMIT")


def _put(database: sqlite3.Connection, name: str, n: int, value: bytes | None) -> None:
    if value is None:
        database.execute(f"DELETE FROM {name} WHERE n = ?", (n,))
        return
    insert, seal = f"INSERT OR REPLACE INTO {name} VALUES", _seal(name, n, value, VERSION)
    if len(value) < _LONG_ROW:
        database.execute(f"{insert} (?, ?, ?)", (n, seal, value))
    else:  # Written in place, since SQLite would copy it twice.
        database.execute(f"{insert} (?, ?, zeroblob(?))", (n, seal, len(value)))
        with database.blobopen(name, "value", n) as blob:
            blob.write(value)


def _seal(name: str, n: int, value: bytes, version: int) -> int:
    """It holds the format too, so that a damaged header cannot have a save converted twice."""
    return checksum(name, n, value) + (version - 2 << 32)
