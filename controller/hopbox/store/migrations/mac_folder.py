"""Release 1.0.0 kept a Mac's saves where Linux does. They move to the Mac's own place, once."""

import os
from pathlib import Path

from hopbox.common import places
from hopbox.common.errors import HopboxError


def move() -> None:
    new = places.own_saves()
    if os.path.lexists(new) or os.environ.get("XDG_DATA_HOME"):
        return
    if not (old := Path.home() / ".local/share/hopbox").is_dir():
        return
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        if old.is_symlink():
            new.symlink_to(old.resolve())
        else:
            old.rename(new)
            old.symlink_to(new)  # for a script or a setting that names the old folder
    except OSError as error:
        raise HopboxError(f"{old}: move this folder to {new} ({error.strerror})") from None
