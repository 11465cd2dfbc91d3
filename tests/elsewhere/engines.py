"""Firefox by Marionette and WebKit by WebDriver, behind one small interface.

Playwright drives only its own builds of the two, and Debian has no geckodriver.
"""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

from marionette_driver.marionette import Marionette
from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests import programs

PATIENCE = 120


class Browser:
    """One window, which shows one page at a time."""

    def __init__(self, driver):
        self._driver = driver

    def js(self, expression):
        script = f"return JSON.stringify(({expression}) ?? null)"
        return json.loads(self._execute(script))

    def wait(self, condition, what=""):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"{what}: {self.js('document.body.innerText')}"
            time.sleep(0.05)
        return found

    def until(self, expression):
        return self.wait(lambda: self.js(expression), expression)

    def find(self, selector, text=""):
        """Waits for an element that is on show and has the text."""
        every = f"[...document.querySelectorAll({json.dumps(selector)})]"
        fits = f"(it) => it.getClientRects().length && it.textContent.includes({json.dumps(text)})"
        index = self.until(f"{every}.findIndex({fits}) + 1") - 1
        return self._driver.find_elements("css selector", selector)[index]

    def open(self, url, width, height):
        self._driver.set_window_rect(width=width, height=height)
        self._go("about:blank")
        self._go(url)
        self._execute(
            """window.faults = [];
            for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
              addEventListener(kind, (it) => faults.push(`${kind} ${it.message ?? it.reason}`));
            }"""
        )


class Firefox(Browser):
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (folder / "user.js").write_text(f'user_pref("marionette.port", {port});\n')
        command = [programs.find("firefox-esr"), "--marionette", "--no-remote", "--profile", folder]
        self._process = subprocess.Popen([*command, "--headless"], env=environment(folder))
        try:
            super().__init__(Marionette("127.0.0.1", port))
            self._driver.start_session(timeout=PATIENCE)
        except BaseException:
            self._process.kill()
            raise
        self._go = self._driver.navigate

    def _execute(self, script):
        return self._driver.execute_script(script, sandbox=None)

    def drag(self, thing, place):
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=thing).pointer_down()
        mouse.pointer_move(0, 0, duration=200, origin=place).pause(200).pointer_up().perform()

    def save_picture(self, path):
        path.write_bytes(self._driver.screenshot(format="binary", full=False))

    def close(self):
        self._driver.delete_session()
        self._process.terminate()
        self._process.wait(PATIENCE)


class WebKit(Browser):
    def __init__(self, folder):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = Service(programs.find("WebKitWebDriver"), env=environment(folder))
        super().__init__(webdriver.WebKitGTK(options, service))
        self._go, self._execute = self._driver.get, self._driver.execute_script
        self.close = self._driver.quit

    def save_picture(self, path):
        """From the X server, since WebDriver's own screenshot of a still page never comes."""
        two_frames = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        self._driver.execute_async_script(two_frames)
        window = self._driver.get_window_rect()
        ImageGrab.grab((0, 0, window["width"], window["height"])).save(path)

    def drag(self, thing, place):
        mouse = webdriver.ActionChains(self._driver).click_and_hold(thing)
        mouse.move_to_element(place).pause(0.2).release().perform()


def environment(home):
    return {**os.environ, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
