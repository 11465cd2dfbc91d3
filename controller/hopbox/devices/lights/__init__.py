"""Colour lights over the network: WLED controllers by DDP, and others by sACN."""

from pathlib import Path
from typing import TYPE_CHECKING

from hopbox.devices.lights.settings import Lights

if TYPE_CHECKING:
    from hopbox.settings import Settings

CHOICE_FILE = "lights.json"  # in the data folder: what was chosen on the phone


def in_use(settings: "Settings", data_folder: Path) -> bool:
    try:
        return bool(settings.table(Lights).hosts) or (data_folder / CHOICE_FILE).exists()
    except OSError:  # The data folder cannot be entered, which the store reports.
        return False
