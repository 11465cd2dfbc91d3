"""A finger for the keys' mock pins."""

from collections.abc import Iterable

from hopbox.devices.device import Device
from hopbox.devices.keys import driver
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import Bench


def build(bench: Bench) -> Twin:
    return KeysTwin(bench)


class KeysTwin(Twin):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._pins = bench.settings.pins.buttons()
        self.buttons = tuple(self._pins)

    def devices(self, setup: DeviceSetup) -> Iterable[Device]:
        return driver.build(setup)

    async def press(self, button: str, hold_seconds: float) -> None:
        await self._bench.push(self._pins[button], hold_seconds)
