"""Which light on which controller is which marker: from the settings, or else from the phone."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from hopbox.common import disk
from hopbox.common.errors import HopboxError
from hopbox.devices.lights import CHOICE_FILE
from hopbox.devices.lights.settings import Host, Lights, Pixels
from hopbox.render.lights import BLACK, Colours
from hopbox.settings import MARKERS

UNUSED = 0  # in place of a marker's number: a light that stays dark
LARGEST_FILE = 64 * 1024

Markers = Annotated[
    tuple[Annotated[int, Meta(ge=UNUSED, le=MARKERS)], ...], Meta(min_length=1, max_length=MARKERS)
]


class Controller(Struct, frozen=True):
    host: Host
    pixels: Pixels  # in each of its lights
    markers: Markers  # the marker of each light, in the order in which they are chained
    name: Host | None = None  # Its mDNS name is tried first, since a router may change addresses.

    def rgb(self, frame: Colours) -> bytes:
        colours = (frame[marker - 1] if marker != UNUSED else BLACK for marker in self.markers)
        return b"".join(bytes.fromhex(colour[1:]) * self.pixels for colour in colours)

    def lacks_leds(self, leds: int | None) -> str | None:
        """What is wrong and the fix, if it says that it drives too few."""
        needed = self.pixels * len(self.markers)
        if leds is None or leds >= needed:
            return None
        return (
            f"{self.name or self.host} drives {leds} LEDs, and its markers need {needed}. "
            f"Set the length to {needed} in WLED's LED settings."
        )


Layout = tuple[Controller, ...]


class _File(Struct, frozen=True):
    format: Literal[1]
    controllers: Annotated[Layout, Meta(max_length=MARKERS)]


def from_settings(lights: Lights) -> Layout:
    """A host that is named for several markers has them in a chain."""
    hosts = lights.hosts * MARKERS if len(lights.hosts) == 1 else lights.hosts
    chains: dict[str, list[int]] = {}
    for marker, host in enumerate(hosts[:MARKERS], start=1):
        chains.setdefault(host.lower(), []).append(marker)
    return tuple(Controller(host, lights.pixels, tuple(chain)) for host, chain in chains.items())


def load(folder: Path) -> Layout:
    path = folder / CHOICE_FILE
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.read(LARGEST_FILE), type=_File).controllers
    except FileNotFoundError:
        return ()
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        raise HopboxError(
            f"{path} cannot be read. Choose the lights again on the phone's page."
        ) from None


def save(folder: Path, layout: Layout) -> None:
    """Blocks until it is on the card. A power cut leaves the old choice or the new."""
    if layout:
        disk.write_whole(folder / CHOICE_FILE, msgspec.json.encode(_File(1, layout)) + b"\n")
    else:
        disk.remove(folder / CHOICE_FILE)
