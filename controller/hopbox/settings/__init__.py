"""The box's own settings and their defaults. A device has its own, in its folder.

`hopbox.system.settings_file` reads them from a TOML file.
"""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from hopbox.settings.kinds import I2C_PINS as I2C_PINS
from hopbox.settings.kinds import (
    Address,
    HostNames,
    IslandNames,
    IslandPairs,
    Pin,
    PinNumber,
    pin_list,
)

Table = TypeVar("Table")
MARKERS = 13  # the lights on the floor, which are numbered from 1
NO_PIN = -1  # Stands for an output that a faulty settings file has made unsafe to drive.


class Pins(Struct, frozen=True):
    """BCM numbers. The schematic and the docs are tested against these defaults."""

    islands: Annotated[tuple[PinNumber, ...], pin_list(10)] = (
        9,
        10,
        11,
        12,
        13,
        16,
        17,
        22,
        23,
        24,
    )
    airport: Annotated[tuple[PinNumber, ...], pin_list(3)] = (25, 26, 27)  # Skip 3, Skip 2, Skip 1
    keys: Annotated[tuple[PinNumber, ...], pin_list(6)] = (4, 5, 6, 7, 8, 19)
    go: Pin = 20
    stop: Pin = 21
    undo: Pin = 14
    hourglass: Pin = 15
    buzzer: Pin = 18
    backend: Literal["gpiod", "lgpio", "rpigpio", "none"] = "gpiod"
    chip: Annotated[int, Meta(ge=0, le=255)] | None = None  # None: found by its driver's label

    def buttons(self) -> dict[str, int]:
        """The pin of each of the nine keys, by the name that a press carries."""
        numbers = {str(number): pin for number, pin in enumerate(self.keys, start=1)}
        return {"go": self.go, "stop": self.stop, "undo": self.undo, **numbers}


class Panel(Struct, frozen=True):
    double_tap_seconds: Annotated[float, Meta(ge=0, le=5)] = 0.5
    debounce_seconds: Annotated[float, Meta(ge=0.005, le=0.2)] = 0.025
    stuck_seconds: Annotated[float, Meta(ge=2, le=600)] = 10.0
    hourglass: Literal["tilt", "button"] = "tilt"
    tilt_seconds: Annotated[float, Meta(ge=0.05, le=2)] = 0.35


class Islands(Struct, frozen=True):
    names: IslandNames = (
        "Aruba", "Bali", "Crete", "Fiji", "Hawaii",
        "Iceland", "Jamaica", "Madagascar", "Tahiti", "Zanzibar",
    )  # fmt: skip
    pairs: IslandPairs = ((1, 2), (3, 4), (5, 6), (7, 8), (9, 10))


class Timings(Struct, frozen=True):
    # Auto pace counts each of these three down once the call has ended.
    hop_seconds: Annotated[float, Meta(ge=1, le=120)] = 6.0
    question_seconds: Annotated[float, Meta(ge=1, le=120)] = 5.0
    stamping_seconds: Annotated[float, Meta(ge=0, le=300)] = 10.0
    attract_seconds: Annotated[float, Meta(ge=1, le=86400)] = 180.0
    sleep_seconds: Annotated[float, Meta(ge=1, le=86400)] = 900.0


class Pages(Struct, frozen=True):
    on: bool = False
    port: Annotated[int, Meta(ge=1024, le=65535)] = 8080
    address: Address = "0.0.0.0"
    hosts: HostNames = ()  # further names that the box may be reached by


class Settings(Struct, frozen=True):
    pins: Pins = Pins()
    panel: Panel = Panel()
    islands: Islands = Islands()
    timings: Timings = Timings()
    pages: Pages = Pages()
    of_devices: tuple[Struct, ...] = ()  # those of their tables that are not as at first

    def table(self, kind: type[Table]) -> Table:
        """A device's table, by its class."""
        return next((table for table in self.of_devices if isinstance(table, kind)), None) or kind()
