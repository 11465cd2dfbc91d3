"""Reads a database's bytes in memory, past any damage, and makes what is left consistent."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from typing import Any

from msgspec import json
from msgspec.structs import replace

from hopbox.store import sessions
from hopbox.store.tables import ABOUT, GAME_TABLES, HEADER, SESSION, StoredSession, Tables

PAGE_SIZE = 2048
GARBLED = (sqlite3.Error, UnicodeError)  # SQLite's message may quote the garbled bytes
_LIST_TABLES = "SELECT name, rootpage, sql FROM sqlite_master"


def blank(schema: str) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None)
    memory.executescript(f"PRAGMA page_size = {PAGE_SIZE}; {schema}")
    return memory


@contextmanager
def opened(image: bytearray, schema: str) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """A database in memory, and whether its pages add up."""
    image[18:20] = b"\1\1"  # A database in memory cannot be in WAL mode.
    with closing(_load(image)) as memory:
        if _pages_add_up(memory, schema):
            yield memory, True
            return
    # The first page holds only the list of tables, which is the same in every save.
    empty, _ = _when_empty(schema)
    patched = bytearray(empty[:PAGE_SIZE]) + image[PAGE_SIZE:].ljust(len(empty), b"\0")
    patched[28:32] = bytes(4)  # the length is unknown
    with closing(_load(patched + bytes(-len(patched) % PAGE_SIZE))) as memory:
        yield memory, False


def rows(memory: sqlite3.Connection, query: str) -> Iterator[tuple[Any, ...]]:
    """Up to the first that cannot be read."""
    with suppress(*GARBLED):
        yield from memory.execute(query)


def mend(tables: Tables) -> None:
    """Keep the current game up to its first missing step. UNDO needs all its marks, or none."""
    if not {ABOUT, HEADER} <= tables["game"].keys():
        tables.clear(*GAME_TABLES)
        return
    count = _unbroken(tables, "steps")
    tables.clear("steps", above=count)
    tables.clear("snapshots")
    was = sessions.stored(tables) if SESSION in tables["game"] else StoredSession(steps=-1)
    marks = len(tables["marks"])
    marks_are_whole = _unbroken(tables, "marks") == marks >= was.undoable
    if was.steps == count and marks_are_whole:
        return
    tables.clear("marks")
    row = StoredSession(count, was.keys, was.values, played=was.played, draws=was.draws)
    sealed = replace(was if was.steps == count else row, undoable=0, sealed=True)
    tables.put("game", SESSION, json.encode(sealed))


def _unbroken(tables: Tables, name: str) -> int:
    return next(n for n in range(len(tables[name]) + 1) if n + 1 not in tables[name])


def _load(image: bytearray) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None)
    memory.deserialize(image)
    memory.text_factory = bytes
    return memory


def _pages_add_up(memory: sqlite3.Connection, schema: str) -> bool:
    same_tables = list(rows(memory, _LIST_TABLES)) == _when_empty(schema)[1]
    return same_tables and list(rows(memory, "PRAGMA quick_check")) == [(b"ok",)]


@cache
def _when_empty(schema: str) -> tuple[bytes, list[tuple[Any, ...]]]:
    """A new database's bytes, and its list of tables."""
    with closing(blank(schema)) as empty:
        empty.text_factory = bytes
        return empty.serialize(), empty.execute(_LIST_TABLES).fetchall()
