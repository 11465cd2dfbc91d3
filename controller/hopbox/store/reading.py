"""Reads a data folder, whatever its format and state, and changes nothing in it."""

from msgspec import Struct

from hopbox.common.errors import HopboxError
from hopbox.store import database, salvage, wal
from hopbox.store.database import Tally
from hopbox.store.files import LOG, NEW, SAVE, Files
from hopbox.store.tables import Tables

_MAGIC = b"SQLite format 3\0"


class Newer(HopboxError):
    pass


class Found(Struct, frozen=True):
    tables: Tables  # all that could be read
    tally: Tally
    commits: int  # how many there should have been
    damage: str | None
    files: dict[str, bytes]  # to keep, if they are damaged
    ready: bool = False  # the file can take the next commit as it is


def read(files: Files, commits: int = 0) -> Found:
    """Raises OSError if the disk will not give the bytes. Damage is judged only from the bytes."""
    commits = max(commits, files.read_count())  # first, as a running box writes it last
    return from_bytes(files.read(), commits, files.save)


def from_bytes(found: dict[str, bytes], commits: int = 0, source: object = SAVE) -> Found:
    if not found:
        return Found(Tables(), Tally(), commits, "it has been deleted" if commits else None, {})
    if NEW in found:
        image, dropped = wal.apply(found[NEW], b"")
    else:
        image, dropped = wal.apply(found.get(SAVE, b""), found.get(LOG, b""))
    image += bytes(max(0, salvage.PAGE_SIZE - len(image)))
    version = int.from_bytes(image[60:64]) if image.startswith(_MAGIC) else 0
    if version > database.VERSION:
        raise Newer(f"{source}: saved by a newer Hopbox (format {version}); upgrade to open it")

    tables, tally, whole = database.read(image)
    if converted := not whole and tables.empty:
        from hopbox.store import migrations

        tables, tally, whole = migrations.read(image)
    damage = None
    if not whole:
        salvage.mend(tables)
        damage = "part of it cannot be read"
    elif dropped or tally.commits < commits:
        damage = "its latest changes are missing"
    ready = not damage and not converted and version == database.VERSION and NEW not in found
    return Found(tables, tally, max(commits, tally.commits), damage, found, ready)
