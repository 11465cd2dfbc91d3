"""A device's stand-in in the virtual box: the hardware at the far end of the real driver."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from hopbox.devices.actions import Box, DeviceAction
from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup


class Twin:
    """A twin overrides what it needs."""

    buttons: tuple[str, ...] = ()  # those that `press` works
    part: str | None = None  # its name in /api/bench/plug, if it can be unplugged

    def devices(self, setup: DeviceSetup) -> Iterable[Device]:
        """The real drivers, connected to this twin."""
        return ()

    async def ready(self, box: Box) -> None:
        """Wait until the box has noticed the part, or its absence."""

    async def press(self, button: str, hold_seconds: float) -> None:
        """A whole press or turn of one of `buttons`."""

    @property
    def plugged(self) -> bool:
        return True

    def plug(self, plugged: bool) -> None:
        """Put the cable of `part` in, or pull it out."""

    def view(self) -> Mapping[str, Any]:
        """What the page draws. Call `bench.changed()` when it changes."""
        return {}

    def actions(self, box: Box) -> Mapping[str, DeviceAction]:
        """Served as POST /api/bench/NAME. One that returns None answers with the saved state."""
        return {}

    def readings(self) -> Mapping[str, Callable[[], object]]:
        """Served as GET /api/bench/NAME: JSON, or a Picture."""
        return {}

    def close(self) -> None:
        """Called after its drivers have closed."""
