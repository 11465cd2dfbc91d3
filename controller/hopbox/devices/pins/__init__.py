"""The Pi's header, which several devices share. It is no device itself."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hopbox.settings import Settings


def wired(settings: "Settings", data_folder: object = None) -> bool:
    """The `in_use` of each device that needs the pins."""
    return settings.pins.backend != "none"
