"""Reads the current game's record from outside the box, changing nothing."""

from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.store import history, reading, sessions
from hopbox.store.files import Files
from hopbox.store.tables import Tables

_ATTEMPTS = 5


def export(folder: Path) -> str:
    """It may be called while a box is using the folder."""
    files = Files(folder)
    try:
        tables = _read(files)
    except NotADirectoryError:
        tables = Tables()
    except PermissionError:
        fix = "try `sudo hopbox export`"
        raise HopboxError(f"{files.save}: this user may not read it; {fix}") from None
    except OSError as error:
        fix = "check the disk, and try again"
        raise HopboxError(f"{files.save}: it cannot be read ({error.strerror}); {fix}") from None
    game = tables if tables["game"] else history.previous(tables)
    if game is None:
        raise HopboxError(f"{folder}: no game is saved here; play one, or give another --data-dir")
    return sessions.record_text(game)


def _read(files: Files) -> Tables:
    for _ in range(_ATTEMPTS):  # A box that writes between two of our reads looks like damage.
        found = reading.read(files)
        if not found.damage:
            return found.tables
    fix = "start the box once, and it recovers what it can"
    raise HopboxError(f"{files.save}: the save is damaged ({found.damage}); {fix}")
