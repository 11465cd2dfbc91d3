"""What keeps `hopbox run` small and quick to start. benchmarks/ measures the effect."""

import os
import subprocess
import sys
from functools import partial

LOOK = """
import gc, sys
from hopbox.commands._lean_start import lean_start
with lean_start():
    import hopbox.commands.run
print(gc.isenabled(), *sys.modules)
import ssl, gpiozero
gpiozero.Device.ensure_pin_factory()  # by its own search
"""


def test_run_starts_without_the_heavy_libraries_which_can_still_be_had():
    command, env = [sys.executable, "-c", LOOK], {**os.environ, "GPIOZERO_PIN_FACTORY": "mock"}
    ran = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    collecting, *modules = ran.stdout.split()
    assert collecting == "True"
    assert "hopbox.daemon" in modules
    heavy = {"ssl", "_ssl", "PIL", "luma", "polib", "serial", "reportlab", "starlette", "uvicorn"}
    assert not {*heavy, "importlib.metadata", "importlib_metadata"} & set(modules)


class Listener:
    def __init__(self):
        self.heard = []

    def say(self, lines, language, volume, on_done):
        self.heard.append(" ".join(line.text for line in lines))

    def close(self):
        pass


def test_presses_go_on_while_a_call_is_worded_and_a_late_call_is_dropped(new_box):
    voice, waiting = Listener(), []
    box = new_box(voice=voice)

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
