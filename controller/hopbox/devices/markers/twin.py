"""Eyes on the markers' mock pins."""

from collections.abc import Callable, Iterable
from typing import Any

from hopbox.devices.device import Device
from hopbox.devices.markers import driver
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import Bench


def build(bench: Bench) -> Twin:
    return MarkersTwin(bench)


class MarkersTwin(Twin):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def devices(self, setup: DeviceSetup) -> Iterable[Device]:
        return driver.build(setup)

    def levels(self) -> dict[str, list[bool]]:
        pins, is_high = self._bench.settings.pins, self._bench.is_high
        return {
            "islands": [is_high(pin) for pin in pins.islands],
            "airport": [is_high(pin) for pin in pins.airport],
        }

    def view(self) -> dict[str, Any]:
        levels = self.levels()
        markers = enumerate(levels["islands"] + levels["airport"], start=1)
        return {"lit": [marker for marker, lit in markers if lit]}

    def readings(self) -> dict[str, Callable[[], object]]:
        return {"markers": self.levels}
