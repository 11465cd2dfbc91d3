from collections.abc import Iterator

from hopbox.devices.device import Device, Touch
from hopbox.devices.pins.buttons import Buttons
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.messages import Press
from hopbox.engine.scene import Fault

UNSTICK = "Free it, or find its short to ground."
_TOUCH = Touch()


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield Keys(setup)


class Keys(Device):
    name = "keys"

    def __init__(self, setup: DeviceSetup) -> None:
        pins, panel = setup.settings.pins, setup.settings.panel
        self._stuck: set[str] = set()
        self._buttons = Buttons(
            setup.loop, setup.pins, pins, panel, self._pressed, self._sticks, self._touched
        )
        self.held = self._buttons.held_at_start
        self._check()

    def close(self) -> None:
        self._buttons.close()

    def _touched(self) -> None:
        self.emit(_TOUCH)

    def _pressed(self, button: str, at: float) -> None:
        self.emit(Press(button), at)

    def _sticks(self, button: str, stuck: bool) -> None:
        (self._stuck.add if stuck else self._stuck.discard)(button)
        self._check()

    def _check(self) -> None:
        problems = dict.fromkeys(self._buttons.faults, Fault("pin"))
        for button in sorted(self._stuck):
            problems[f"Key {button.upper()} is stuck. {UNSTICK}"] = Fault("stuck-key", button)
        if problems:
            self.failing("\n".join(problems), *problems.values())
        else:
            self.working()
