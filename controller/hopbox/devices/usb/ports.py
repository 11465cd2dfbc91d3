"""What the driver needs of the place where controls are plugged in: the kernel, or the twin."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class About(NamedTuple):
    model: str  # the USB vendor and product, as "0079:0006"
    name: str
    codes: frozenset[int]  # the keys that it claims to have


class Port(Protocol):
    """One input device."""

    about: About

    def start(self, on_events: Callable[[bytes], None], on_unplug: Callable[[], None]) -> None: ...

    def drain(self) -> None:
        """Hand over now whatever is waiting."""

    def grab(self, grabbed: bool) -> None:
        """While it is grabbed, its keys do not reach the console."""


class Ports(Protocol):
    def start(self, on_plug: Callable[[Port], None]) -> None:
        """Call `on_plug` for each device that is there, and for each that comes later."""

    def close(self) -> None: ...
