from collections.abc import Iterator

from hopbox.devices.device import Device
from hopbox.devices.hourglass.switch import Switch
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.messages import Press
from hopbox.engine.scene import Fault


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield Hourglass(setup)


class Hourglass(Device):
    name = "hourglass"

    def __init__(self, setup: DeviceSetup) -> None:
        pin, panel = setup.settings.pins.hourglass, setup.settings.panel
        self._switch = Switch(setup.loop, setup.pins, pin, panel, self._flipped)
        for problem in self._switch.faults:
            self.failing(problem, Fault("pin"))

    def close(self) -> None:
        self._switch.close()

    def _flipped(self, at: float) -> None:
        self.emit(Press("hourglass"), at)
