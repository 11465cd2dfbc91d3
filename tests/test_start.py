"""What keeps `hopbox run` small and quick to start. benchmarks/ measures the effect."""

import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks import launch
from hopbox.devices.device import Device

HEAVY = {"PIL", "luma", "polib", "serial", "reportlab", "starlette", "uvicorn"}
EXTRAS = {"numpy", "pygame", "av", "piper", "onnx", "onnxruntime", "zeroconf", "ifaddr"}
EXTRAS |= {"python_calamine", "reportlab", "uharfbuzz", "starlette", "uvicorn", "segno", "mpremote"}
CHECKOUT = Path(__file__).parents[1]
LOOK = """
import asyncio, pathlib, sys
import hopbox.system.commands.run
from hopbox.devices.setup import DeviceSetup
from hopbox.settings import Pins, Settings

pins = None
if sys.argv[1] != "none":
    from gpiozero.pins.mock import MockFactory, MockPWMPin
    pins = MockFactory(pin_class=MockPWMPin)
settings = Settings(pins=Pins(backend=sys.argv[1]))
devices = DeviceSetup(asyncio.new_event_loop(), settings, pathlib.Path(sys.argv[2]), pins).devices()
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


PLAY = """
import pathlib, sys
from tests.box import Box

for game in (1, 2, 6):
    box = Box(pathlib.Path(sys.argv[1], str(game)))
    box.press(game, "owl", "rabbit", "go", "go", "go", "undo")
    print(box.game is not None, box.bench.oled().getbbox() is not None)
    box.close()
print(*sys.modules)
"""


def test_a_box_with_only_keys_and_an_oled_plays_with_none_of_the_extras(tmp_path):
    command = [sys.executable, "-c", PLAY, tmp_path]
    *games, modules = subprocess.check_output(command, text=True, cwd=CHECKOUT).splitlines()
    assert games == ["True True"] * 3
    assert not EXTRAS & set(modules.split())


UNUSED = ("web", "printing", "audio.", "voyage.", "people.lists", "common.lists", "store.backup")
UNUSED += ("store.migrations", "system.install", "system.doctor", "devices.virtual")
# The speaker's driver has these, so that a speaker can be plugged in at any time.
SPEAKERS_PLUG = {"audio.orders", "audio.programs", "audio.tracks"}


def test_hopbox_run_with_only_keys_and_an_oled_imports_one_game_and_none_of_the_rest(tmp_path):
    with launch.hopbox(tmp_path, more_env={"PYTHONVERBOSE": "1"}) as box:
        box.marks("frame")
        for key, event in ("1", "Opened"), ("2", "Joined"), ("go", "Begun"):
            box.press(key, event, "frame")
    modules = set(re.findall(r"^import '(.+?)'", (tmp_path / "saves.log").read_text(), re.M))
    ours = {name.removeprefix("hopbox.") for name in modules if name.startswith("hopbox.")}
    assert not (EXTRAS | {"chardet"}) & modules
    assert {name for name in ours if name.startswith(UNUSED)} <= SPEAKERS_PLUG
    played = {name for name in ours if re.fullmatch(r"games\.\w+\.(host|rules|lists|print)", name)}
    assert played == {"games.island_hop.host", "games.island_hop.rules"}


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
