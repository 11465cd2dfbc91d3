from collections.abc import Iterator

from hopbox.devices.device import Device
from hopbox.devices.pins.buttons import Button
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.messages import Press
from hopbox.engine.scene import Fault

from . import settings


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield Pedal(setup)


class Pedal(Device):
    name = "pedal"

    def __init__(self, setup: DeviceSetup) -> None:
        pin, panel = setup.settings.table(settings.Pedal).pin, setup.settings.panel
        self._switch = Button(setup.loop, setup.pins, pin, panel, "go", self._pressed, self._stuck)

    def close(self) -> None:
        self._switch.close()

    def _pressed(self, button: str, at: float) -> None:
        self.emit(Press(button), at)

    def _stuck(self, button: str, stuck: bool) -> None:
        if stuck:
            self.failing("The pedal is stuck. Take the chair off it.", Fault("stuck-key", button))
        else:
            self.working()
