"""The game in play: its steps, undo marks and snapshots. A press costs the same in any game."""

import sqlite3
import time
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from hopbox import record
from hopbox.games import installed
from hopbox.play.game import Values
from hopbox.play.messages import Change, DropGame, EraseAll, Mark, NewGame, Recalled, Rewind, Saved
from hopbox.play.state import Clock, Keys, Preferences, Session
from hopbox.rules.base import Refusal, Rules, Step
from hopbox.store.database import Damaged, Database

SNAPSHOT_EVERY = 100  # steps

# What reading a row can raise when the row is not what was written.
GARBLED = (Damaged, Refusal, msgspec.MsgspecError, zlib.error, TypeError, ValueError)
TROUBLE = (OSError, sqlite3.Error, *GARBLED)


class StoredMark(Struct, frozen=True, omit_defaults=True):
    keys: Keys
    flow: Raw
    values: Values | None = None


class StoredSession(Struct, frozen=True, omit_defaults=True):
    """What a game's steps do not tell."""

    steps: int
    keys: Keys
    values: Values
    flow: Raw = Raw(b"{}")
    owed: tuple[str, ...] = ()
    played: float = 0.0
    draws: int = 0
    undoable: int = 0
    sealed: bool = False


def write(database: Database, changes: Sequence[Change], saved: Saved) -> None:
    game = latest_game(database)
    count = count_steps(database, game)
    for change in changes:
        match change:
            case Step():
                count += 1
                row = (game, count, record.write_step(change))
                database.execute("INSERT INTO steps VALUES (?, ?, ?)", row)
            case Mark(keys, flow, values):
                row = (game, count, _json(StoredMark(keys, Raw(_json(flow)), values)))
                database.execute("INSERT INTO marks VALUES (NULL, ?, ?, ?)", row)
            case Rewind():
                mark_id, count, _ = _latest_mark(database, game)
                database.execute("DELETE FROM marks WHERE id = ?", (mark_id,))
                cut(database, game, count)
            case NewGame(name, preset, header):
                game, count = game + 1, 0
                new = (game, preset, time.strftime("%Y-%m-%d"), record.write_header(name, header))
                database.execute("INSERT INTO games VALUES (?, ?, ?, ?, NULL)", new)
            case DropGame():
                forget(database, game)
                game = latest_game(database)
                count = count_steps(database, game)
            case EraseAll():
                for table in ("games", "steps", "marks", "snapshots", "past"):
                    database.execute(f"DELETE FROM {table}")
                game = count = 0
    if saved.session:
        _write_session(database, game, count, saved.session)
    for key, value in ("preferences", saved.preferences), ("in_play", saved.in_play):
        database.execute(
            "INSERT INTO box VALUES (?1, ?2)"
            " ON CONFLICT (key) DO UPDATE SET value = ?2 WHERE value IS NOT ?2",
            (key, _json(value)),
        )


def read(database: Database) -> Saved:
    box = dict(database.execute("SELECT key, value FROM box"))
    preferences = msgspec.json.decode(box.get("preferences", "{}"), type=Preferences)
    game = latest_game(database)
    if not _exists(database, game):
        return Saved(preferences)
    return Saved(preferences, read_session(database, game), in_play=box.get("in_play") != "false")


def read_session(database: Database, game: int) -> Session:
    query = "SELECT preset, session FROM games WHERE id = ?"
    preset, text = database.execute(query, (game,)).fetchone()
    stored = msgspec.json.decode(text, type=StoredSession)
    if stored.steps != count_steps(database, game):
        raise Damaged("steps are missing")
    rules, state = replay(database, game, stored.steps)
    return Session(
        name=rules.name,
        preset=preset,
        game=state,
        flow=msgspec.json.decode(stored.flow, type=installed()[rules.name].host.flow),
        keys=stored.keys,
        values=installed().find_preset(preset)[0].values | stored.values,
        owed=tuple(record.read_step(rules, line) for line in stored.owed),
        clock=Clock(stored.played),
        draws=stored.draws,
        undoable=stored.undoable,
        sealed=stored.sealed,
    )


def recall(database: Database) -> Recalled:
    game = latest_game(database)
    _, count, text = _latest_mark(database, game)
    rules, state = replay(database, game, count)
    stored = msgspec.json.decode(text, type=StoredMark)
    flow = msgspec.json.decode(stored.flow, type=installed()[rules.name].host.flow)
    undone = tuple(record.read_step(rules, line) for line in step_lines(database, game, count))
    return Recalled(Mark(stored.keys, flow, stored.values), state, undone)


def replay(database: Database, game: int, count: int) -> tuple[Rules[Any, Any], Any]:
    """The state after that many steps, from the nearest snapshot."""
    rules, header = record.read_header(header_line(database, game))
    query = "SELECT steps, state FROM snapshots WHERE game = ? AND steps <= ? ORDER BY id DESC"
    done, packed = database.execute(f"{query} LIMIT 1", (game, count)).fetchone() or (0, None)
    if packed is None:
        state = rules.start(header)
    else:
        state = msgspec.json.decode(zlib.decompress(packed), type=rules.game)
    lines = step_lines(database, game, done, count)
    if len(lines) != count - done:
        raise Damaged("steps are missing")
    for line in lines:
        state = rules.apply(state, record.read_step(rules, line))
    return rules, state


def record_text(database: Database, game: int) -> str:
    return "\n".join([header_line(database, game), *step_lines(database, game, 0), ""])


def header_line(database: Database, game: int) -> str:
    return str(database.execute("SELECT header FROM games WHERE id = ?", (game,)).fetchone()[0])


def step_lines(database: Database, game: int, after: int, upto: int = 2**62) -> list[str]:
    query = "SELECT line FROM steps WHERE game = ? AND n > ? AND n <= ? ORDER BY n"
    return [line for (line,) in database.execute(query, (game, after, upto))]


def latest_game(database: Database) -> int:
    newest = "SELECT max(id) AS id FROM games UNION SELECT max(id) FROM past"
    return int(database.execute(f"SELECT max(id) FROM ({newest})").fetchone()[0] or 0)


def count_steps(database: Database, game: int) -> int:
    query = "SELECT max(n) FROM steps WHERE game = ?"
    return int(database.execute(query, (game,)).fetchone()[0] or 0)


def cut(database: Database, game: int, count: int) -> None:
    database.execute("DELETE FROM steps WHERE game = ? AND n > ?", (game, count))
    while (snapshot := _latest_snapshot(database, game))[1] > count:
        database.execute("DELETE FROM snapshots WHERE id = ?", (snapshot[0],))


def forget(database: Database, game: int) -> None:
    database.execute("DELETE FROM games WHERE id = ?", (game,))
    for table in ("steps", "marks", "snapshots"):
        database.execute(f"DELETE FROM {table} WHERE game = ?", (game,))


def _write_session(database: Database, game: int, count: int, session: Session) -> None:
    stored = StoredSession(
        steps=count,
        keys=session.keys,
        values=session.values,
        flow=Raw(_json(session.flow)),
        owed=tuple(map(record.write_step, session.owed)),
        played=round(session.clock.played, 4),
        draws=session.draws,
        undoable=session.undoable,
        sealed=session.sealed,
    )
    database.execute("UPDATE games SET session = ? WHERE id = ?", (_json(stored), game))
    if count - _latest_snapshot(database, game)[1] >= SNAPSHOT_EVERY:
        packed = zlib.compress(msgspec.json.encode(session.game), 1)
        database.execute("INSERT INTO snapshots VALUES (NULL, ?, ?, ?)", (game, count, packed))


def _latest_mark(database: Database, game: int) -> tuple[int, int, str]:
    query = "SELECT id, steps, mark FROM marks WHERE game = ? ORDER BY id DESC LIMIT 1"
    row: tuple[int, int, str] | None = database.execute(query, (game,)).fetchone()
    if row is None:
        raise Damaged("undo marks are missing")
    return row


def _latest_snapshot(database: Database, game: int) -> tuple[int, int]:
    query = "SELECT id, steps FROM snapshots WHERE game = ? ORDER BY id DESC LIMIT 1"
    return database.execute(query, (game,)).fetchone() or (0, 0)


def _exists(database: Database, game: int) -> bool:
    return bool(database.execute("SELECT 1 FROM games WHERE id = ?", (game,)).fetchone())


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
