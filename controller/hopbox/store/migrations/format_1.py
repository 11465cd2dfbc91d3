"""Format 1 had no checksums. It kept two games open, and only the record of each older one."""

import sqlite3
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import MsgspecError, Raw, json
from msgspec.structs import replace

from hopbox.results import Result
from hopbox.store import history, salvage, sessions
from hopbox.store.tables import (
    ABOUT,
    HEADER,
    IN_PLAY,
    PREFERENCES,
    SESSION,
    About,
    StoredMark,
    StoredSession,
    Tables,
)

SCHEMA = """
CREATE TABLE box (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;
CREATE TABLE games (id INTEGER PRIMARY KEY, preset TEXT, date TEXT, header TEXT, session TEXT);
CREATE TABLE steps (game INT, n INT, line TEXT, PRIMARY KEY (game, n)) WITHOUT ROWID;
CREATE TABLE marks (id INTEGER PRIMARY KEY, game INT, steps INT, mark TEXT);
CREATE TABLE snapshots (id INTEGER PRIMARY KEY, game INT, steps INT, state BLOB);
CREATE TABLE past (id INTEGER PRIMARY KEY, result BLOB, record BLOB);
"""
_KEYS = {"box": ["key"], "games": ["id"], "steps": ["game", "n"], "marks": ["id"], "past": ["id"]}
_GARBLED = (MsgspecError, zlib.error, ValueError, TypeError, KeyError, AttributeError)

Row = tuple[Any, ...]


def read(image: bytearray) -> tuple[Tables, bool]:
    """The tables, and whether they hold all that the file did."""
    with salvage.opened(image, SCHEMA) as (memory, whole):
        migration = _Migration({name: _rows(memory, name, whole) for name in _KEYS})
    return migration.tables, whole and migration.whole


def _rows(memory: sqlite3.Connection, name: str, whole: bool) -> list[Row]:
    """From each end, up to any damage."""
    keys, found = _KEYS[name], {}
    for direction in ("ASC",) if whole else ("ASC", "DESC"):
        order = ", ".join(f"{key} {direction}" for key in keys)
        for row in salvage.rows(memory, f"SELECT * FROM {name} ORDER BY {order}"):
            if name == "box" or all(isinstance(key, int) for key in row[: len(keys)]):
                found[row[: len(keys)]] = row
    return list(found.values()) if name == "box" else [found[key] for key in sorted(found)]


class _Migration:
    def __init__(self, old: dict[str, list[Row]]) -> None:
        self.tables, self.whole, self._old = Tables(), True, old
        for name, convert in ("box", self._box), ("past", self._past), ("games", self._game):
            self._each(old[name], convert)

    def _each(self, rows: list[Row], convert: Callable[..., None]) -> None:
        for row in rows:
            try:
                convert(*row)
            except _GARBLED:
                self.whole = False

    def _box(self, key: bytes, value: bytes) -> None:
        json.decode(value, type=dict if key == b"preferences" else bool)
        self.tables.put("box", {b"preferences": PREFERENCES, b"in_play": IN_PLAY}[key], value)

    def _past(self, game_id: int, packed_result: bytes, packed_record: bytes) -> None:
        result = json.decode(zlib.decompress(packed_result), type=Result)
        header, *steps = zlib.decompress(packed_record).splitlines()
        game = _begun(game_id, result.preset, result.date, header)
        for step in steps:
            game.append("steps", step)
        session = StoredSession(len(steps), played=result.seconds, sealed=True)
        game.put("game", SESSION, json.encode(session))
        history.add(self.tables, replace(history.pack(game, result), result=packed_result))

    def _game(self, game_id: int, preset: bytes, date: bytes, header: bytes, text: bytes) -> None:
        game = _begun(game_id, preset.decode(), date.decode(), header)
        steps = [row[1:] for row in self._old["steps"] if row[0] == game_id]
        marks = [row[2:] for row in self._old["marks"] if row[1] == game_id]
        self._each(steps, partial(_step, game))
        self._each(marks, partial(_mark, game))
        self._each([(text,)], partial(_session, game))
        before = game.total
        salvage.mend(game)
        self.whole &= game.total == before
        history.put_away(self.tables)
        self.tables.copy_game(game)


def _begun(game_id: int, preset: str, date: str, header: bytes) -> Tables:
    fields = json.decode(header)
    if not (isinstance(fields["game"], str) and isinstance(fields["players"], list)):
        raise ValueError("not a header")
    uid = zlib.crc32(f"{game_id} {date}".encode() + header)  # the same each time it is read
    game = Tables()
    game.put("game", ABOUT, json.encode(About(game_id, uid, fields["game"], preset, date)))
    game.put("game", HEADER, header)
    return game


def _step(game: Tables, n: int, line: bytes) -> None:
    if n < 1:
        raise ValueError("not a step's number")
    json.decode(line.decode(), type=dict)
    game.put("steps", n, line)


def _mark(game: Tables, steps: int, text: bytes) -> None:
    earliest = sessions.latest_mark(game).steps if game["marks"] else 0
    if not earliest <= steps <= len(game["steps"]):
        raise ValueError("not at a step of this game")
    row = json.encode({"steps": steps, **json.decode(text, type=dict[str, Raw])})
    json.decode(row, type=StoredMark)
    game.append("marks", row)


def _session(game: Tables, text: bytes) -> None:
    json.decode(text, type=StoredSession)
    game.put("game", SESSION, text)
