"""A hand for the hourglass's mock pin."""

import asyncio
from collections.abc import Iterable
from typing import Any

from hopbox.devices.device import Device
from hopbox.devices.hourglass import driver
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import MARGIN_SECONDS, Bench


def build(bench: Bench) -> Twin:
    return HourglassTwin(bench)


class HourglassTwin(Twin):
    buttons = ("hourglass",)

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._number = bench.settings.pins.hourglass

    def devices(self, setup: DeviceSetup) -> Iterable[Device]:
        return driver.build(setup)

    async def press(self, button: str, hold_seconds: float) -> None:
        panel, pin = self._bench.settings.panel, self._bench.pin(self._number)
        if panel.hourglass == "button":
            await self._bench.push(self._number, hold_seconds)
        else:
            (pin.drive_low if pin.state else pin.drive_high)()
            self._bench.changed()
            await asyncio.sleep(panel.tilt_seconds + MARGIN_SECONDS)

    def view(self) -> dict[str, Any]:
        return {"hourglass": not self._bench.is_high(self._number)}
