"""A healthy box in a folder, which each test then breaks in one way."""

import errno
import os

import pytest

from hopbox.common.places import BOX_SAVES, BOX_SETTINGS
from hopbox.devices.display.settings import Display
from hopbox.devices.display.virtual_oled import VirtualOled
from hopbox.devices.pins import backend
from hopbox.devices.virtual.pins import BenchPins
from hopbox.system.doctor import Computer, examine
from hopbox.system.install import boot, steps
from tests.install.scratch_pi import ScratchPi


class Patient(Computer):
    def __init__(self, root):
        super().__init__(root)
        self.write = ScratchPi(root).write
        self.pins = BenchPins(lambda: None)
        self.pins.close = lambda: None  # or the mock would forget which keys are held
        self.pins_opened = 0
        self.oled = VirtualOled(Display(), lambda: None)
        self.bus_error = None
        self.service = {
            "LoadState": "loaded",
            "UnitFileState": "enabled",
            "ActiveState": "inactive",
            "SubState": "dead",
            "NRestarts": "0",
        }
        self.answers = {"vcgencmd": "throttled=0x0\n", "espeak-ng": "", "amixer": "1.2"}
        self.write("/proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0")
        self.write("/proc/asound/cards", " 0 [Headphones     ]: bcm2835_headpho - bcm2835\n")
        self.write(boot.CMDLINE, boot.without_console(self.text(boot.CMDLINE)))
        self.write(BOX_SETTINGS, "")
        self.write(f"{BOX_SAVES}/save", "")
        self.write("/etc/group", "".join(f"{x}:x:{os.getgid()}:_hopbox\n" for x in steps.GROUPS))
        self.write("/dev/gpiochip4", "")
        self.path("/dev/gpiochip4").chmod(0o660)
        self.set_i2c(400_000)

    def set_i2c(self, hertz):
        name = "/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
        self.write(name, "")
        self.path(name).write_bytes(hertz.to_bytes(4, "big"))

    def start_service(self):
        self.service.update(ActiveState="active", SubState="running")

    def ask(self, *command):
        if command[0] == "systemctl":
            return "".join(f"{key}={value}\n" for key, value in self.service.items())
        return self.answers.get(command[0])

    def open_pins(self, _wiring):
        self.pins_opened += 1
        return self.pins

    def open_bus(self, number):
        if self.bus_error:
            raise OSError(self.bus_error, errno.errorcode[self.bus_error])
        return self.oled.open_bus(number)

    def report(self, person=None):
        return list(examine(self, None, person))

    def failures(self, person=None):
        failed = [finding for finding in self.report(person) if finding.verdict == "FAIL"]
        assert all(finding.fix for finding in failed)
        return [f"{finding.part}: {finding.seen} {finding.fix}" for finding in failed]


@pytest.fixture
def pi(tmp_path, monkeypatch):
    patient = Patient(tmp_path / "pi")
    monkeypatch.setattr(backend, "open_pins", patient.open_pins)
    monkeypatch.setattr(backend, "find_chip", lambda: 4)
    monkeypatch.setattr(
        "hopbox.devices.pin_check.find_spec", lambda name: name if name == "gpiod" else None
    )
    monkeypatch.setattr("hopbox.devices.display.check.LinuxBus", patient.open_bus)
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    return patient
