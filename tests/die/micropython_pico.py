"""A Pico made of real MicroPython on a pty. A reset takes the port away, as USB does."""

import os
import shutil
import subprocess
import threading
import tty
from pathlib import Path

from hopbox.common.resources import shipped
from hopbox.devices.die.virtual_pico import load_firmware
from tests.leaving_out import need

HERE = Path(__file__).parent
FACES = load_firmware("die_pins", {}).FACES


class MicroPythonPico:
    def __init__(self, folder, flashed=True, board="soldered"):
        self.board = board
        self._program = need("micropython")
        self.files = folder / "files"
        self.port = str(folder / "port")
        self.starts = 0
        self._folder = folder
        self._log = folder / "log"
        self._lock = threading.Lock()
        self._on = False
        self.files.mkdir()
        for file in shipped("firmware").glob("*.py") if flashed else ():
            shutil.copy(file, self.files)

    def __enter__(self):
        self._on = True
        self._start()
        self._thread = threading.Thread(target=self._restart_on_reset)
        self._thread.start()
        return self

    def __exit__(self, *_):
        with self._lock:
            self._on = False
            self._process.kill()
        self._thread.join()

    def move(self, how):
        """`shake`, or for the matrix any trace of pico/traces.py. It is over once not `moving`."""
        (self._folder / how).touch()

    def moving(self, how):
        return (self._folder / how).exists()

    def lit_faces(self):
        changes = [line.split() for line in self._log.read_text().split("\n")[:-1]]
        kind = "leds" if self.board == "matrix" else "pin"
        assert all(change[0] == kind for change in changes), self._log.read_text()
        if kind == "leds":
            return {int(lit) / 4 for _, lit in changes[-1:]} - {0}
        levels = {int(pin): level for _, pin, level in changes}
        return {FACES.index(pin) + 1 for pin, level in levels.items() if level == "1"}

    def _start(self):
        self.starts += 1
        wire, self._box_end = os.openpty()
        tty.setraw(self._box_end)
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [self._program, "-X", "heapsize=190K", HERE / "pico/power_on.py", self.board],
                cwd=self.files,
                stdin=wire,
                stdout=wire,
                stderr=log,
            )
        self._wire = wire
        Path(self.port).symlink_to(os.ttyname(self._box_end))

    def _restart_on_reset(self):
        while True:
            crashed = self._process.wait() != 0
            with self._lock:
                Path(self.port).unlink()
                os.close(self._wire)
                os.close(self._box_end)
                if crashed or not self._on:
                    return
                self._start()
