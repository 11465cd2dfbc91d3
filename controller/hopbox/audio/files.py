"""Where sounds are kept, and how much room they must leave."""

import shutil
from pathlib import Path

from hopbox.common.errors import HopboxError

RENDERED = "sound"  # in the data folder; all of it can be made again
SONG_COPIES = f"{RENDERED}/music"
LAST_TRACKS = f"{RENDERED}/last-tracks"
SPARE_BYTES = 100 * 2**20  # left for the saves, which matter more than any sound


def need_room(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < SPARE_BYTES:
        raise HopboxError(f"{folder}: the disk is nearly full. Free some room for new sounds.")
