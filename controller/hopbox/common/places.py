"""Where the settings and the saves are, unless a flag says otherwise."""

import os
import sys
from pathlib import Path

BOX_SETTINGS = "/etc/hopbox/hopbox.toml"
BOX_SAVES = "/var/lib/hopbox"
BOX_STATUS = "/run/hopbox/status.json"
BOX_VOICES = "/opt/hopbox/voices"


def box_settings() -> Path | None:
    return Path(BOX_SETTINGS) if os.path.lexists(BOX_SETTINGS) else None


def own_saves() -> Path:
    """The virtual box's."""
    import platformdirs  # An installed box does without it.

    # On Windows platformdirs knows no XDG_DATA_HOME, which the manual promises on every system.
    if chosen := os.environ.get("XDG_DATA_HOME"):
        return Path(chosen, "hopbox")
    name = "Hopbox" if sys.platform in ("darwin", "win32") else "hopbox"
    return platformdirs.user_data_path(name, appauthor=False)


def box_saves() -> Path:
    """An installed box's, or else the user's own."""
    return Path(BOX_SAVES) if Path(BOX_SAVES).is_dir() else own_saves()


def status_file() -> Path | None:
    """In the runtime folder that systemd gives the service. Run by hand, a box has none."""
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, Path(BOX_STATUS).name) if folder else None
