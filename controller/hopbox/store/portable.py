"""A whole save as bytes, for a backup."""

from hopbox.store import database, history, journal, preferences, reading, sessions
from hopbox.store.database import Tally
from hopbox.store.files import SAVE
from hopbox.store.tables import Tables


class Damaged(Exception):
    pass


def image(tables: Tables) -> bytes:
    return bytes(database.image_of(tables, Tally(total=tables.total)))


def count_games(tables: Tables) -> int:
    return bool(tables["game"]) + len(tables["past"])


def read(data: bytes) -> Tables:
    """Raises `Damaged` unless it is whole and the box could start from it, or else `Newer`."""
    try:
        found = reading.from_bytes({SAVE: data})
        if found.damage is None:
            _look_through(found.tables)
            return found.tables
    except reading.Newer:
        raise
    except Exception as error:  # Rows can pass their checksums and still be anything at all.
        raise Damaged from error
    raise Damaged


def _look_through(tables: Tables) -> None:
    preferences.read(tables)
    journal.in_play(tables)
    if tables["game"]:
        sessions.stored(tables)
        history.pack(tables, None)
    for _, past in history.newest_first(tables):
        if past.result:
            history.inflate(past.result)
        history.unpack(past)
