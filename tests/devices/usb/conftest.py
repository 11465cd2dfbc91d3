import pytest

from hopbox.devices.usb import keys
from hopbox.devices.usb.events import DOWN, UP
from hopbox.devices.usb.ports import About
from hopbox.devices.usb.virtual import code_of, typed

EVERY_KEY = frozenset(range(1, 256))  # What keypads, clickers, readers and keyboards all claim.


class Plugged:
    """A control that a test has plugged into the box."""

    def __init__(self, box, model, codes):
        self.box = box
        self.port = box.bench.twin("usb").ports.plug(About(model, "A control", codes))

    def press(self, *names, hold=0.08, gap=0.6):
        for name in names:
            code = name if isinstance(name, int) else code_of(f"KEY_{name}")
            self.port.send((code, DOWN))
            self.box.wait(hold)
            self.port.send((code, UP))
            self.box.wait(gap - hold)

    def scan(self, code):
        for change in typed(code):
            self.port.send(change)
            self.box.wait(0.004)


@pytest.fixture
def plug(box):
    def plug(model="1111:0001", gamepad=False):
        return Plugged(box, model, keys.GAME_BUTTONS if gamepad else EVERY_KEY)

    return plug


@pytest.fixture
def emitted(box):
    """What the driver hands to the daemon from now on."""
    driver, seen = box.daemon.device("usb"), []
    emit = driver.emit
    driver.emit = lambda given, at=None: (seen.append(given), emit(given, at))
    return seen
