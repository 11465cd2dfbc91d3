"""A real `hopbox sim` in a process of its own, worked through its routes."""

import json
import re
import subprocess
import sys
import threading
from urllib.request import Request, urlopen

import pytest

PATIENCE = 30  # seconds; only a failing test waits this long
PROGRAM = (sys.executable, "-m", "hopbox")
QUICK_PANEL = "[panel]\ndouble_tap_seconds = 0\ndebounce_seconds = 0.005\ntilt_seconds = 0.05\n"


class Sim:
    """One running virtual box. `url` has no slash at its end."""

    def __init__(self, folder, seed, settings, program=PROGRAM, flags=(), data_dir=None):
        folder.mkdir()
        self.data_dir = data_dir or folder / "data"
        self.errors = folder / "stderr.txt"
        config = folder / "hopbox.toml"
        config.write_text(settings)
        self._command = [*program, "sim", "--port", "0", "--no-browser", "--seed", str(seed)]
        self._command += ["--data-dir", self.data_dir, "--config", config, *flags]
        self._start()

    def kill_and_start(self):
        self.process.kill()
        self.stop()
        self._start()

    def _start(self):
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                self._command, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        first_line = self.process.stdout.readline()
        watchdog.cancel()
        found = re.search(r"http://127\.0\.0\.1:\d+", first_line)
        if not found:
            self.stop()
            pytest.fail(f"hopbox sim did not start: {first_line}{self.errors.read_text()}")
        self.url = found[0]

    def get(self, path):
        with urlopen(self.url + path, timeout=PATIENCE) as answer:
            return json.load(answer)

    def post(self, path, **body):
        request = Request(self.url + path, json.dumps(body).encode())
        with urlopen(request, timeout=PATIENCE) as answer:
            return json.load(answer)

    def press(self, *buttons):
        """Press each through its mock pin, and give the state after the last."""
        return [self.post("/api/bench/press", button=button) for button in buttons][-1]

    @property
    def state(self):
        return self.get("/api/state")

    @property
    def scene(self):
        with urlopen(self.url + "/api/scenes", timeout=PATIENCE) as stream:
            return json.loads(stream.readline().removeprefix(b"data: "))["scene"]

    @property
    def pin(self):
        return self.get("/api/bench/invitation")["pin"]

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()
