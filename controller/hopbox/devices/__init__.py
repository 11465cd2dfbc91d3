"""The parts of a box. Each is a folder here, and one line in FOLDERS: see docs/adding-a-device.md.

This file imports none of them, so a part costs nothing until it is asked for.
"""

from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

from hopbox.common.parts import part

# They are started, shown each scene and checked in this order.
FOLDERS = (
    "markers",
    "keys",
    "hourglass",
    "usb",
    "die",
    "display",
    "sound",
    "hotspot",
    "lights",
)


def modules(name: str, folders: tuple[str, ...] | None = None) -> Iterator[tuple[str, ModuleType]]:
    """Each folder that has a module of that name, and the module."""
    for folder in FOLDERS if folders is None else folders:
        if module := part(f"{__name__}.{folder}", name):
            yield folder, module


def in_use(settings: object, data_folder: object) -> tuple[str, ...]:
    """The folders that this box needs. One with no `in_use` of its own is always needed."""

    def needed(folder: str) -> bool:
        ask = getattr(import_module(f"{__name__}.{folder}"), "in_use", None)
        return ask is None or ask(settings, data_folder)

    return tuple(filter(needed, FOLDERS))
