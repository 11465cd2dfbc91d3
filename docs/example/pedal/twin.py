from collections.abc import Iterable

from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import Bench

from . import driver, settings


def build(bench: Bench) -> Twin:
    return Foot(bench)


class Foot(Twin):
    buttons = ("pedal",)

    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def devices(self, setup: DeviceSetup) -> Iterable[Device]:
        return driver.build(setup)

    async def press(self, button: str, hold_seconds: float) -> None:
        await self._bench.push(self._bench.settings.table(settings.Pedal).pin, hold_seconds)
