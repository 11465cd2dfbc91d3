import errno
import sys
import threading
import types
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from unittest import mock

import gpiod
import gpiozero.pins.local
import pytest

from hopbox.common.errors import HopboxError
from hopbox.devices.hourglass.switch import Switch
from hopbox.devices.markers.driver import Markers
from hopbox.devices.pins import backend, wires
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint
from hopbox.settings import Panel, Pins
from tests.devices.switches import Keys


@pytest.fixture
def install(monkeypatch):
    """Puts a stand-in where gpiozero looks for a back end, on a Pi 4."""
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", lambda: 0xC03114)
    monkeypatch.setattr(gpiozero.pins.local.LocalPiFactory, "pins", {})
    yield lambda name, module: monkeypatch.setitem(sys.modules, name, module)
    for name in ("gpiozero.pins.lgpio", "gpiozero.pins.rpigpio"):
        sys.modules.pop(name, None)


@pytest.fixture
def chips(tmp_path, monkeypatch):
    """Makes gpiochips in a folder. Each file holds its label."""

    def chip(path):
        label = Path(path).read_text()
        if label == "forbidden":
            raise OSError(errno.EACCES, "no")
        return nullcontext(mock.Mock(get_info=lambda: gpiod.ChipInfo("gpiochip", label, 54)))

    def make(**labels):
        for name, label in labels.items():
            (tmp_path / name).write_text(label)
        return tmp_path

    monkeypatch.setattr(gpiod, "Chip", chip)
    return make


@pytest.mark.parametrize("label", ["pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"])
def test_the_header_is_found_by_its_label(chips, label):
    dev = chips(gpiochip0="raspberrypi-exp-gpio", gpiochip11="gpio-brcmstb@10", gpiochip15=label)
    (dev / "gpiochip1").symlink_to("gpiochip15")
    assert backend.find_chip(dev) == 15


@pytest.mark.parametrize(("label", "fix"), [("forbidden", "adduser"), ("INT34C5", "pins.chip")])
def test_no_header_comes_with_its_fix(chips, label, fix):
    with pytest.raises(HopboxError, match=fix):
        backend.find_chip(chips(gpiochip0=label))


@pytest.mark.parametrize("name", ["gpiod", "lgpio", "rpigpio"])
def test_off_a_pi_it_points_to_the_virtual_box(install, monkeypatch, name):
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", mock.Mock(side_effect=OSError))
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    install("lgpio", None)
    install("RPi", None)
    monkeypatch.setattr(backend, "find_chip", lambda: 255)
    with pytest.raises(HopboxError, match=r"not a Raspberry Pi.*`hopbox sim`"):
        backend.open_pins(Pins(backend=name))


def test_on_a_pi_a_missing_back_end_names_its_package(install):
    install("lgpio", None)
    with pytest.raises(HopboxError, match="apt install python3-lgpio"):
        backend.open_pins(Pins(backend="lgpio", chip=0))


@pytest.mark.parametrize(("setting", "opened"), [(None, 13), (0, 0)])
def test_lgpio_opens_the_chip_that_was_found_or_set(install, monkeypatch, setting, opened):
    lgpio = mock.Mock()
    install("lgpio", lgpio)
    monkeypatch.setattr(backend, "find_chip", lambda: 13)
    backend.open_pins(Pins(backend="lgpio", chip=setting))
    lgpio.gpiochip_open.assert_called_once_with(opened)


class Gpio:
    """RPi.GPIO as it is on a kernel from 6.6."""

    BCM, IN, OUT, I2C, SPI, HARD_PWM, SERIAL, UNKNOWN = range(8)
    PUD_UP, PUD_DOWN, PUD_OFF, BOTH, RISING, FALLING = range(6)

    def __init__(self):
        self.levels, self._functions = {}, {}
        self._reads, self._read = Counter(), threading.Condition()
        self.setmode = self.setwarnings = self.cleanup = self.remove_event_detect = lambda *_: None
        self.gpio_function, self.output = self._functions.get, self.levels.__setitem__

    def setup(self, pin, function, pull=None, initial=None):
        self._functions[pin] = function
        self.levels[pin] = initial if function == self.OUT else pull == self.PUD_UP

    def add_event_detect(self, *args, **options):
        raise RuntimeError("Failed to add edge detection")

    def input(self, pin):
        with self._read:
            self._reads[pin] += 1
            self._read.notify_all()
            return self.levels[pin]

    def drive(self, pin, level):
        """Returns when the poller has read the level and come round again."""
        with self._read:
            self.levels[pin], self._reads[pin] = level, 0
            assert self._read.wait_for(lambda: self._reads[pin] >= 2, 30)


def test_rpi_gpio_with_failing_edge_detection_takes_every_press(loop, install, monkeypatch):
    monkeypatch.setattr(wires, "POLL_SECONDS", 0.0005)
    gpio, flips = Gpio(), []
    install("RPi", types.SimpleNamespace(GPIO=gpio))
    factory = backend.open_pins(Pins(backend="rpigpio"))
    keys, markers = Keys(loop, factory), Markers(factory, Pins())
    hourglass = Switch(loop, factory, Pins().hourglass, Panel(), flips.append)
    names = [*Pins().buttons(), *["go"] * 8]
    for name in names:
        for level, seconds in [
            (0, 0.005),
            (1, 0.005),
            (0, 0.05),
            (1, 0.005),
            (0, 0.005),
            (1, 0.055),
        ]:
            gpio.drive(Pins().buttons()[name], level)
            loop.advance(seconds)
    gpio.drive(Pins().hourglass, 0)
    loop.advance(1)
    markers.light(paint(frozenset((1,)), EVERY_PLACE))
    assert (keys.presses, len(flips), gpio.levels[9]) == (names, 1, True)
    for part in (keys.buttons, hourglass, markers):
        part.close()
    assert "pin poller" not in [thread.name for thread in threading.enumerate()]


def test_working_edge_detection_starts_no_thread(loop, bench):
    before = set(threading.enumerate())
    Keys(loop, bench.pins)
    assert set(threading.enumerate()) <= before
