"""The SQLite file of the present format. Each row has a checksum, and a tally sums them all."""

import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec import Struct, json

from hopbox.store import salvage
from hopbox.store.tables import NAMES, TALLY, Tables, checksum

VERSION = 3
SCHEMA = f"PRAGMA user_version = {VERSION};" + "".join(
    f"CREATE TABLE {name} (n INTEGER PRIMARY KEY, checksum INT, value BLOB);" for name in NAMES
)
_LOOK_AHEAD = 2000  # rows to try beyond the last that a damaged table gave


class Tally(Struct, frozen=True, array_like=True):
    writer: int = 0  # a uid of the run of the box that wrote it
    commits: int = 0
    total: int = 0


def read(image: bytearray, version: int = VERSION) -> tuple[Tables, Tally, bool]:
    """Every row that passes its checksum, and whether those are all that were written."""
    tables = Tables()
    with salvage.opened(image, SCHEMA) as (memory, whole):
        for name in NAMES:
            select = f"SELECT n, checksum, value FROM {name}"
            if not _take(tables, name, memory, version, select):
                _take(tables, name, memory, version, f"{select} ORDER BY n DESC")
                for n in range(max(tables[name], default=0) + _LOOK_AHEAD):
                    if n not in tables[name]:
                        _take(tables, name, memory, version, f"{select} WHERE n = {n}")
    row = tables["box"].get(TALLY)
    tables.put("box", TALLY, None)
    tally = json.decode(row, type=Tally) if row else Tally()
    return tables, tally, whole and row is not None and tally.total == tables.total


def image_of(tables: Tables, tally: Tally) -> bytearray:
    with closing(salvage.blank(SCHEMA)) as memory:
        _write(memory, tables, {(name, n) for name in NAMES for n in tables[name]}, tally)
        image = bytearray(memory.serialize())
    image[18:20] = b"\2\2"  # WAL mode
    return image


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


def commit(disk: sqlite3.Connection, tables: Tables, tally: Tally) -> None:
    _write(disk, tables, tables.unsaved, tally)


def _write(
    database: sqlite3.Connection, tables: Tables, rows: set[tuple[str, int]], tally: Tally
) -> None:
    database.execute("BEGIN")
    _put(database, "box", TALLY, json.encode(tally))
    for name, n in sorted(rows):
        _put(database, name, n, tables[name].get(n))
    database.execute("COMMIT")


def _put(database: sqlite3.Connection, name: str, n: int, value: bytes | None) -> None:
    if value is None:
        database.execute(f"DELETE FROM {name} WHERE n = ?", (n,))
    else:
        row = (n, _seal(name, n, value, VERSION), value)
        database.execute(f"INSERT OR REPLACE INTO {name} VALUES (?, ?, ?)", row)


def _seal(name: str, n: int, value: bytes, version: int) -> int:
    """It holds the format too, so that a damaged header cannot have a save converted twice."""
    return checksum(name, n, value) + (version - 2 << 32)


def _take(tables: Tables, name: str, memory: sqlite3.Connection, version: int, query: str) -> bool:
    """Whether the query ran to its end."""
    try:
        for n, expected, value in memory.execute(query):
            if isinstance(value, bytes) and _seal(name, n, value, version) == expected:
                tables.put(name, n, value)
    except salvage.GARBLED:
        return False
    return True
