"""Reads the latest record from outside the box, changing nothing."""

from pathlib import Path

from hopbox.errors import HopboxError
from hopbox.store import database, history
from hopbox.store.journal import TROUBLE


def export(folder: Path) -> str:
    """The latest game's record. It may be called while a box is using the folder."""
    path = folder / database.NAME
    try:
        with database.for_reading(path) as disk:
            text = history.latest_record(disk)
    except (FileNotFoundError, NotADirectoryError):
        text = None
    except PermissionError:
        raise HopboxError(f"{path}: this user may not read it; try `sudo hopbox export`") from None
    except TROUBLE as error:
        from hopbox.store.salvage import salvage

        memory, whole = salvage(path)  # SQLite cannot open a save in a read-only folder
        if not whole:
            fix = "start the box once, and it recovers what it can"
            raise HopboxError(f"{path}: the save is damaged ({error}); {fix}") from None
        text = history.latest_record(memory)
    if text is None:
        raise HopboxError(f"{folder}: no game is saved here; play one, or give another --data-dir")
    return text
