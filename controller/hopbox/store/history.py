"""Past games. Each is packed whole into one row, so any of them can be resumed and undone.

The rows are numbered in the order in which the games were last played.
"""

import logging
import zlib
from collections.abc import Iterator
from contextlib import suppress

from msgspec import MsgspecError, Struct, json, msgpack
from msgspec.structs import replace

from hopbox.common.errors import HopboxError
from hopbox.engine.messages import Unfinished
from hopbox.engine.results import Result
from hopbox.games import installed
from hopbox.store import sessions
from hopbox.store.tables import ABOUT, GAME_TABLES, HEADER, IN_PLAY, SESSION, About, Tables

# So many finished games are always kept. An unfinished game is never dropped.
MOST_GAMES = 2000
MOST_BYTES = 16 * 2**20
# The older ones go in one batch, so that the warning is not on show for ever. Both are shares of
# the limits above.
WARN_AT, DROP_AT = 1.09, 1.1
LARGEST_GAME_BYTES = 64 * 2**20  # unpacked

log = logging.getLogger(__name__)


class Past(Struct, frozen=True, array_like=True):
    about: About
    over: bool
    players: int
    result: bytes  # compressed; empty if the game's code could not give it
    rows: bytes  # a compressed `_Rows`


class _Head(Struct, frozen=True, array_like=True):
    """The start of a `Past`. A walk through the history reads only this, and copies no game."""

    about: About
    over: bool


class _Rows(Struct, frozen=True, array_like=True):
    header: bytes
    session: bytes
    steps: list[bytes]
    marks: list[bytes]
    snapshots: dict[int, bytes]


_decode = msgpack.Decoder(Past).decode
_decode_head = msgpack.Decoder(_Head).decode


def pack(game: Tables, result: Result | None) -> Past:
    header, session = game["game"][HEADER], game["game"][SESSION]
    steps, marks = ([row for _, row in sorted(game[name].items())] for name in ("steps", "marks"))
    rows = _Rows(header, session, steps, marks, dict(sorted(game["snapshots"].items())[-1:]))
    return Past(
        sessions.about(game),
        sessions.stored(game).over if result is None else result.finished,
        len(json.decode(header)["players"] if result is None else result.rows),
        b"" if result is None else zlib.compress(json.encode(result)),
        zlib.compress(msgpack.encode(rows)),
    )


def unpack(past: Past) -> Tables:
    game, rows = Tables(), msgpack.decode(inflate(past.rows), type=_Rows)
    for n, row in (ABOUT, json.encode(past.about)), (HEADER, rows.header), (SESSION, rows.session):
        game.put("game", n, row)
    for name, values in ("steps", rows.steps), ("marks", rows.marks):
        for value in values:
            game.append(name, value)
    for n, snapshot in rows.snapshots.items():
        game.put("snapshots", n, snapshot)
    return game


def inflate(packed: bytes) -> bytes:
    """With a limit, since a backup can come from anywhere."""
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(packed, LARGEST_GAME_BYTES)
    if not unpacker.eof:
        raise zlib.error("cut short, or too large")
    return data


def add(tables: Tables, past: Past) -> None:
    tables.put("past", max(tables["past"], default=0) + 1, msgpack.encode(past))


def put_away(tables: Tables) -> None:
    """Move the current game, if there is one, to the past."""
    if tables["game"]:
        add(tables, pack(tables, work_out(tables)))
        tables.clear(*GAME_TABLES)


def take_out(tables: Tables, n: int) -> None:
    tables.copy_from(unpack(_decode(tables["past"][n])))
    tables.put("past", n, None)


def reopen(tables: Tables, game_id: int) -> None:
    if _is_current(tables, game_id):
        return
    n = next((n for n, past in _heads(tables) if past.about.id == game_id), None)
    if n is None:
        raise HopboxError(f"game {game_id} is not in the history")
    put_away(tables)
    take_out(tables, n)


def fullness(tables: Tables) -> float:
    return max((share for _, share in _shares(tables)), default=0)


def prune(tables: Tables) -> None:
    """Call it before a game is put away, so that the warning was on show during that game."""
    if fullness(tables) >= DROP_AT:
        for n in [n for n, share in _shares(tables) if share > 1]:
            tables.put("past", n, None)


def _shares(tables: Tables) -> Iterator[tuple[int, float]]:
    """For each finished game, how much of the limits it and the newer ones take up."""
    size = 0
    for count, n in enumerate((n for n, past in _heads(tables) if past.over), 1):
        size += min(len(tables["past"][n]), MOST_BYTES // 16)  # One giant cannot push out the rest.
        yield n, max(count / MOST_GAMES, size / MOST_BYTES)


def merge(tables: Tables, earlier: Tables, known: set[int]) -> bool:
    """A save has come back: put its games that are not known before ours. True if it had any."""
    new = [game for game in games(earlier) if game.uid not in known]
    if not new:
        return False
    shift = max(game.id for game in new)
    if tables["game"]:
        about = sessions.about(tables)
        tables.put("game", ABOUT, json.encode(replace(about, id=about.id + shift)))
        put_away(earlier)
    elif earlier["game"] and sessions.about(earlier).uid not in known:
        tables.copy_from(earlier)
        tables.put("box", IN_PLAY, earlier["box"].get(IN_PLAY))

    ours = [
        replace(past, about=replace(past.about, id=past.about.id + shift))
        for _, past in newest_first(tables)
    ]
    theirs = [past for _, past in newest_first(earlier) if past.about.uid not in known]
    tables.clear("past")
    for past in reversed(ours + theirs):
        add(tables, past)
    return True


def newest_first(tables: Tables) -> Iterator[tuple[int, Past]]:
    return ((n, _decode(row)) for n, row in sorted(tables["past"].items(), reverse=True))


def _heads(tables: Tables) -> Iterator[tuple[int, _Head]]:
    return ((n, _decode_head(row)) for n, row in sorted(tables["past"].items(), reverse=True))


def games(tables: Tables) -> list[About]:
    current = [sessions.about(tables)] if tables["game"] else []
    return current + [past.about for _, past in _heads(tables)]


def highest_id(tables: Tables) -> int:
    return max((game.id for game in games(tables)), default=0)


def find(tables: Tables, game_id: int) -> Tables | None:
    if _is_current(tables, game_id):
        return tables
    return next((unpack(past) for past in _with_id(tables, game_id)), None)


def previous(tables: Tables) -> Tables | None:
    return next((unpack(past) for _, past in newest_first(tables)), None)


def unfinished(tables: Tables) -> tuple[Unfinished, ...]:
    return tuple(
        Unfinished(past.about.id, past.about.preset, past.about.date, past.players, _result(past))
        for _, past in newest_first(tables)
        if not past.over and past.about.name in installed()
    )


def themes(tables: Tables) -> frozenset[str]:
    """The id of each that a kept game was played with."""
    current = [sessions.theme(tables)] if tables["game"] else []
    return frozenset(current).union(
        sessions.theme(unpack(past)) for _, past in newest_first(tables)
    )


def results(tables: Tables, limit: int) -> list[Result]:
    """The latest so many, and every unfinished game beyond them. The last played first."""
    current = [work_out(tables)] if tables["game"] else []
    numbered = enumerate(newest_first(tables), len(current))
    earlier = (_result(past) for place, (_, past) in numbered if place < limit or not past.over)
    return list(filter(None, [*current, *earlier]))


def result(tables: Tables, game_id: int) -> Result | None:
    if _is_current(tables, game_id):
        return work_out(tables)
    return next(map(_result, _with_id(tables, game_id)), None)


def _is_current(tables: Tables, game_id: int) -> bool:
    return bool(tables["game"]) and sessions.about(tables).id == game_id


def _with_id(tables: Tables, game_id: int) -> Iterator[Past]:
    return (past for _, past in newest_first(tables) if past.about.id == game_id)


def _result(past: Past) -> Result | None:
    with suppress(MsgspecError, zlib.error):
        return replace(json.decode(inflate(past.result), type=Result), id=past.about.id)
    return work_out(unpack(past))


def work_out(game: Tables) -> Result | None:
    try:
        return sessions.result(game)
    except Exception as error:  # One game's bug must not hold up the next game, or the list.
        log.warning("Game %s is kept, but has no result (%r).", sessions.about(game).id, error)
        return None
