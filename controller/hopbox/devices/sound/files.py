"""Where sounds are kept, and writing that a power cut cannot leave half done."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hopbox.errors import HopboxError

RENDERED = "sound"  # in the data folder; all of it can be made again
MUSIC = f"{RENDERED}/music"
SPARE_BYTES = 100 * 2**20  # left for the saves, which matter more than any sound


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """Gives a file to write, which takes the place of `path` once it is all on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f"{path.name}.part")
    try:
        yield part
        with part.open("rb+") as written:
            os.fsync(written.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def need_room(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < SPARE_BYTES:
        raise HopboxError(f"{folder}: the disk is nearly full. Free some room for new sounds.")
