"""A real chromium, and a real `hopbox sim` for it to open."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 30  # seconds; only a failing test waits this long
QUICK_PANEL = "[panel]\ndouble_tap_seconds = 0\ndebounce_seconds = 0.005\ntilt_seconds = 0.05\n"


class Sim:
    """One running virtual box. `url` has no slash at its end."""

    def __init__(self, folder, seed, settings):
        folder.mkdir()
        self.data_dir = folder / "data"
        self.errors = folder / "stderr.txt"
        config = folder / "hopbox.toml"
        config.write_text(settings)
        command = [sys.executable, "-m", "hopbox", "sim", "--port", "0", "--no-browser"]
        command += ["--data-dir", self.data_dir, "--seed", str(seed), "--config", config]
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, text=True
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
    def pin(self):
        return self.get("/api/bench/invitation")["pin"]

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()


@pytest.fixture
def start_sim(tmp_path):
    """`start_sim(seed=1, settings=QUICK_PANEL)` gives a `Sim`, which must log no traceback."""
    sims = []

    def start(seed=1, settings=QUICK_PANEL):
        sims.append(Sim(tmp_path / f"sim{len(sims)}", seed, settings))
        return sims[-1]

    yield start
    for sim in sims:
        sim.stop()
    for sim in sims:
        assert "Traceback" not in sim.errors.read_text()


@pytest.fixture
def sim(start_sim):
    return start_sim()


# Playwright keeps an event loop running while it lives, and other modules need their own.
@pytest.fixture(scope="module")
def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.fail("These tests need chromium: install it, or set CHROMIUM to its path.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """`open_page(url, **context options)` gives a page, each on a device of its own.

    The test fails if a page throws, breaks the content security policy or asks another host.
    """
    contexts, faults = [], []

    def open_page(url, **options):
        context = chromium.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        context.set_default_timeout(PATIENCE * 1000)
        contexts.append(context)
        own = ("/".join(url.split("/")[:3]) + "/", "data:", "blob:")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
