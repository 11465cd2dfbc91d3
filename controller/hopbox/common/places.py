"""Where the settings and the saves are, unless a flag says otherwise."""

import os
import sys
from pathlib import Path

BOX_SETTINGS = "/etc/hopbox/hopbox.toml"
BOX_SAVES = "/var/lib/hopbox"
BOX_STATUS = "/run/hopbox/status.json"
BOX_VOICES = "/opt/hopbox/voices"
_UNIX_SAVES = ".local/share/hopbox"
_MAC_SAVES = "Library/Application Support/Hopbox"


def box_settings() -> Path | None:
    return Path(BOX_SETTINGS) if os.path.lexists(BOX_SETTINGS) else None


def own_saves() -> Path:
    """The virtual box's."""
    if chosen := os.environ.get("XDG_DATA_HOME"):
        return Path(chosen, "hopbox")
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local", "Hopbox")
    unix, mac = (Path.home() / place for place in (_UNIX_SAVES, _MAC_SAVES))
    # Release 1.0.0 used the Unix folder on a Mac too, and saves stay where they are.
    if sys.platform == "darwin" and (mac.is_dir() or not os.path.lexists(unix)):
        return mac
    return unix


def box_saves() -> Path:
    """An installed box's, or else the user's own."""
    return Path(BOX_SAVES) if Path(BOX_SAVES).is_dir() else own_saves()


def status_file() -> Path | None:
    """In the runtime folder that systemd gives the service. Run by hand, a box has none."""
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, Path(BOX_STATUS).name) if folder else None
