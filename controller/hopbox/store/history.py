"""Past games. The newest two stay open to UNDO; each older one is packed into a single row."""

import zlib

import msgspec

from hopbox.games import installed
from hopbox.results import Result
from hopbox.store import journal
from hopbox.store.database import Database

KEPT_OPEN = 2
MOST_GAMES = 2000
MOST_BYTES = 16 * 2**20


def pack_old_games(database: Database) -> None:
    for game in _open_games(database)[KEPT_OPEN:]:
        result = zlib.compress(msgspec.json.encode(_open_result(database, game)))
        record = zlib.compress(journal.record_text(database, game).encode())
        database.execute("INSERT OR REPLACE INTO past VALUES (?, ?, ?)", (game, result, record))
        journal.forget(database, game)
    too_old = journal.latest_game(database) - MOST_GAMES
    database.execute("DELETE FROM past WHERE id <= ?", (too_old,))
    oldest = "DELETE FROM past WHERE id = (SELECT min(id) FROM past)"
    while _bytes_used(database) > MOST_BYTES and database.execute(oldest).rowcount:
        pass


def results(database: Database, limit: int) -> list[Result]:
    """Newest first."""
    newest = [_open_result(database, game) for game in _open_games(database)]
    rows = database.execute("SELECT result FROM past ORDER BY id DESC LIMIT ?", (limit,))
    return [*newest, *filter(None, (unpack(packed) for (packed,) in rows))][:limit]


def result(database: Database, game: int) -> Result | None:
    if game in _open_games(database):
        return _open_result(database, game)
    if not 0 < game <= journal.latest_game(database):
        return None
    row = database.execute("SELECT result FROM past WHERE id = ?", (game,)).fetchone()
    return unpack(row[0]) if row else None


def latest_record(database: Database) -> str | None:
    game = journal.latest_game(database)
    if game in _open_games(database):
        return journal.record_text(database, game)
    row = database.execute("SELECT record FROM past WHERE id = ?", (game,)).fetchone()
    return zlib.decompress(row[0]).decode() if row else None


def unpack(packed: bytes) -> Result | None:
    """An old game that cannot be read is no reason to interrupt the one in play."""
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=Result)
    except journal.GARBLED:
        return None


def _open_games(database: Database) -> list[int]:
    return [game for (game,) in database.execute("SELECT id FROM games ORDER BY id DESC")]


def _open_result(database: Database, game: int) -> Result:
    session = journal.read_session(database, game)
    rules = installed()[session.name].rules
    (date,) = database.execute("SELECT date FROM games WHERE id = ?", (game,)).fetchone()
    finished, seconds = rules.is_over(session.game), round(session.clock.played)
    rows = rules.results(session.game)
    return Result(game, session.name, session.preset, date, finished, seconds, rows)


def _bytes_used(database: Database) -> int:
    pages, free, size = (
        database.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * size)
