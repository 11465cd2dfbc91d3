"""Reads whatever can still be read of a save into a sound database in memory."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from hopbox import record
from hopbox.games import installed
from hopbox.play.names import KEYS
from hopbox.play.state import Preferences
from hopbox.rules.base import Header
from hopbox.scene import ANIMALS
from hopbox.store import database, history, journal
from hopbox.store.database import MAGIC, PAGE_SIZE, Database
from hopbox.store.journal import GARBLED, StoredSession

_ORDER = {"box": "key", "games": "id", "steps": "game {0}, n", "marks": "id", "past": "id"}


def salvage(save: Path) -> tuple[Database, bool]:
    """The database, and whether it holds all that the save did. The save is not touched."""
    memory, whole = database.in_memory(), False
    with suppress(OSError, sqlite3.Error, ValueError), tempfile.TemporaryDirectory() as scratch:
        copy = _copy(save, Path(scratch), first_page=memory.serialize()[:PAGE_SIZE])
        with closing(sqlite3.connect(copy)) as source:
            source.execute("PRAGMA writable_schema = ON")  # else a short file is refused whole
            source.text_factory = lambda text: text.decode(errors="replace")
            for table in _ORDER:
                for row in _readable_rows(source, table):
                    slots = ", ".join("?" * len(row))
                    with suppress(sqlite3.Error):
                        memory.execute(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", row)
            whole = source.execute("PRAGMA quick_check").fetchone() == ("ok",)
    before = memory.total_changes
    _mend(memory)
    return memory, whole and memory.total_changes == before


def _copy(save: Path, folder: Path, first_page: bytes) -> Path:
    data, log, copy = save.read_bytes(), database.beside(save, "-wal"), folder / save.name
    if not data.startswith(MAGIC) or len(data) < PAGE_SIZE:
        # The first page holds only the list of tables, which is the same in every save.
        unknown_length = bytes(4)
        data = first_page[:28] + unknown_length + first_page[32:] + data[PAGE_SIZE:]
    copy.write_bytes(data)
    if log.exists():
        database.beside(copy, "-wal").write_bytes(log.read_bytes())
    return copy


def _readable_rows(source: Database, table: str) -> Iterator[tuple[Any, ...]]:
    """From each end, up to the damage."""
    for direction in ("ASC", "DESC"):
        order = f"{_ORDER[table].format(direction)} {direction}"
        with suppress(sqlite3.Error, ValueError):
            yield from source.execute(f"SELECT * FROM {table} ORDER BY {order}")


def _mend(memory: Database) -> None:
    for (text,) in memory.execute("SELECT value FROM box WHERE key = 'preferences'").fetchall():
        try:
            msgspec.json.decode(text, type=Preferences)
        except GARBLED:
            memory.execute("DELETE FROM box WHERE key = 'preferences'")
    for game, packed in memory.execute("SELECT id, result FROM past").fetchall():
        if history.unpack(packed) is None:
            memory.execute("DELETE FROM past WHERE id = ?", (game,))
    for game, preset, text in memory.execute("SELECT id, preset, session FROM games").fetchall():
        try:
            _mend_game(memory, game, preset, text)
        except GARBLED:
            journal.forget(memory, game)
    for table in ("steps", "marks"):
        memory.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")


def _mend_game(memory: Database, game: int, preset: str, text: str) -> None:
    """Keep the steps up to the first that is missing or that the rules refuse."""
    rules, header = record.read_header(journal.header_line(memory, game))
    state, count = rules.start(header), 0
    with suppress(*GARBLED):
        for n, line in memory.execute("SELECT n, line FROM steps WHERE game = ?", (game,)):
            if n != count + 1:
                break
            state, count = rules.apply(state, record.read_step(rules, line)), n
    journal.cut(memory, game, count)

    stored = mended = StoredSession(
        count, _keys(header), installed().find_preset(preset)[0].values, sealed=True
    )
    with suppress(*GARBLED):
        stored = msgspec.json.decode(text, type=StoredSession)
        mended = replace(mended, keys=stored.keys, values=stored.values, played=stored.played)
        journal.read_session(memory, game)
        if _marks_are_sound(memory, game, stored.undoable):
            return
        mended = replace(stored, undoable=0, sealed=True)
    seats = len(rules.seats(state))
    mended = replace(mended, keys={key: seat for key, seat in mended.keys.items() if seat < seats})
    memory.execute("DELETE FROM marks WHERE game = ?", (game,))
    row = (msgspec.json.encode(mended).decode(), game)
    memory.execute("UPDATE games SET session = ? WHERE id = ?", row)


def _marks_are_sound(memory: Database, game: int, needed: int) -> bool:
    marks = memory.execute("SELECT steps, mark FROM marks WHERE game = ?", (game,)).fetchall()
    with suppress(*GARBLED):
        for _, text in marks:
            msgspec.json.decode(text, type=journal.StoredMark)
        counts = [steps for steps, _ in marks] + [journal.count_steps(memory, game)]
        return len(marks) >= needed and counts == sorted(counts)
    return False


def _keys(header: Header) -> dict[int, int]:
    names = header.players
    return {
        key: names.index(name) for key, name in zip(KEYS, ANIMALS, strict=True) if name in names
    }
