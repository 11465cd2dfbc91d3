"""What keeps `hopbox run` small and quick to start. benchmarks/ measures the effect."""

import subprocess
import sys
from functools import partial

from hopbox.devices.device import Device

HEAVY = {"PIL", "luma", "polib", "serial", "reportlab", "starlette", "uvicorn"}
LOOK = """
import asyncio, pathlib, sys
import hopbox.commands.run
from hopbox.devices.setup import Setup
from hopbox.settings import Pins, Settings

pins = None
if sys.argv[1] != "none":
    from gpiozero.pins.mock import MockFactory, MockPWMPin
    pins = MockFactory(pin_class=MockPWMPin)
settings = Settings(pins=Pins(backend=sys.argv[1]))
devices = Setup(asyncio.new_event_loop(), settings, pathlib.Path(sys.argv[2]), pins).devices()
print(*(device.name for device in devices))
print(*sys.modules)
"""


def built(backend, folder):
    printed = subprocess.check_output([sys.executable, "-c", LOOK, backend, folder], text=True)
    return [set(line.split()) for line in printed.splitlines()]


def test_run_starts_without_the_heavy_libraries_or_any_twin(tmp_path):
    devices, modules = built("lgpio", tmp_path)
    assert devices >= {"markers", "keys", "hourglass", "die", "display"}
    assert "hopbox.daemon" in modules
    assert not HEAVY & modules
    assert not [name for name in modules if name.endswith((".twin", ".check", ".phone"))]


def test_a_box_with_no_pins_imports_no_driver_that_needs_them(tmp_path):
    devices, modules = built("none", tmp_path)
    assert "display" in devices
    assert not {"markers", "keys", "hourglass", "buzzer"} & devices
    assert not {"gpiozero", "hopbox.devices.keys.driver"} & modules


class Listener(Device):
    def __init__(self):
        self.heard = []

    def say(self, scene, lines, done):
        self.heard.append(" ".join(line.text for line in lines))


def test_presses_go_on_while_a_call_is_worded_and_a_late_call_is_dropped(new_box):
    voice, waiting = Listener(), []
    box = new_box(devices=[voice])

    def put_off(executor, job, *args):
        future = box.loop.create_future()
        waiting.append(partial(future.set_result, job(*args)))
        return future

    box.loop.run_in_executor = put_off
    voice.heard.clear()
    box.press(1, "owl")
    assert [player.name for player in box.screen.players] == ["Owl"]
    assert (len(waiting), voice.heard) == (2, [])
    for finish in reversed(waiting):
        finish()
    box.wait(0)
    assert len(voice.heard) == 1
    assert "Owl" in voice.heard[0]
