"""Format 1 had no checksums. It kept two games open, and only the record of each older one."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import MsgspecError, json

from hopbox.store import database, history
from hopbox.store.migrations.format_2 import Game, Json

WRITER = 1  # It did not record which run of the box wrote it.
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


def _rows(memory: sqlite3.Connection, name: str, whole: bool) -> list[Row]:
    """From each end, up to any damage."""
    keys, found = _KEYS[name], {}
    for direction in ("ASC",) if whole else ("ASC", "DESC"):
        order = ", ".join(f"{key} {direction}" for key in keys)
        for row in database.rows(memory, f"SELECT * FROM {name} ORDER BY {order}"):
            if name == "box" or all(isinstance(key, int) for key in row[: len(keys)]):
                found[row[: len(keys)]] = row
    return list(found.values()) if name == "box" else [found[key] for key in sorted(found)]


class Reader:
    """Gives the rows as format 2 would have held them, and notes any that are garbled."""

    def __init__(self, image: bytearray) -> None:
        with database.opened(image, SCHEMA) as (memory, self.whole):
            self._rows = {name: _rows(memory, name, self.whole) for name in _KEYS}

    def read(self) -> tuple[Json, bytes | None, Iterator[Game]]:
        """Like `format_2.read`."""
        box = dict(self._each("box", _box_row))
        in_play = json.encode(box[b"in_play"]) if b"in_play" in box else None
        return box.get(b"preferences", {}), in_play, self._games()

    def _each(self, table: str, convert: Callable[..., Any]) -> Iterator[Any]:
        for row in self._rows[table]:
            try:
                yield convert(*row)
            except _GARBLED:
                self.whole = False

    def _games(self) -> Iterator[Game]:
        yield from self._each("past", _past_game)
        still_open = list(self._each("games", self._open_game))
        for game in still_open:
            game.current = game is still_open[-1]
            yield game

    def _open_game(self, id: int, preset: bytes, date: bytes, header: bytes, text: bytes) -> Game:
        game = _begun(id, preset.decode(), date.decode(), header)
        try:
            for _, n, line in (row for row in self._rows["steps"] if row[0] == id):
                _require(n == len(game.steps) + 1)
                game.steps.append(json.decode(line, type=dict))
            marks = [
                {"steps": steps, **json.decode(mark, type=dict)}
                for _, game_id, steps, mark in self._rows["marks"]
                if game_id == id
            ]
            at = [0, *(mark["steps"] for mark in marks), len(game.steps)]
            session = json.decode(text, type=dict)
            _require(at == sorted(at) and session["steps"] == len(game.steps))
            _require(len(marks) >= session.get("undoable", 0))
            game.marks, game.session = marks, session
        except _GARBLED:
            self.whole = False
            with suppress(*_GARBLED):  # `sessions.mend` keeps what still fits of it.
                game.session = json.decode(text, type=dict) | {"steps": -1}
        return game


def _box_row(key: bytes, value: bytes) -> tuple[bytes, Any]:
    return key, json.decode(value, type={b"preferences": dict, b"in_play": bool}[key])


def _past_game(id: int, packed_result: bytes, packed_record: bytes) -> Game:
    result = json.decode(history.inflate(packed_result), type=dict)
    header, *steps = history.inflate(packed_record).splitlines()
    game = _begun(id, result["preset"], result["date"], header)
    game.steps, game.result = [json.decode(step, type=dict) for step in steps], result
    game.session = {"steps": len(steps), "played": result["seconds"], "sealed": True}
    return game


def _begun(id: int, preset: str, date: str, line: bytes) -> Game:
    header: Json = json.decode(line, type=dict)
    _require(isinstance(header["game"], str) and isinstance(header["players"], list))
    uid = zlib.crc32(f"{id} {date}".encode() + line)  # the same each time it is read
    about = {"id": id, "uid": uid, "name": header["game"], "preset": preset, "date": date}
    return Game(about, header, [], {"steps": -1}, [])


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("garbled")
