"""The box as a player meets it: keys and markers on the kernel's GPIO lines, and the OLED."""

import json
import subprocess
import sys
import time

from hopbox.devices.display.settings import Display
from hopbox.devices.display.virtual_oled import VirtualOled
from hopbox.settings import Settings
from rig.machine import Machine, require, wait_for

SETTINGS, DISPLAY = Settings(), Display()
MARKERS = SETTINGS.pins.islands + SETTINGS.pins.airport
HOLD = 0.15
MOST_HOME_PAGES = 5
BETWEEN_PRESSES = 0.8  # longer than a double tap


class Box:
    def __init__(self, machine: Machine):
        self.machine = machine
        self.sh = machine.sh
        self._oled = VirtualOled(DISPLAY, lambda: None)
        self._unread = b""
        self._tilted = False

    def plug_in(self):
        self.cut_oled_power()
        self._unread, self._tilted = b"", False
        self.machine.plug_in()

    def await_ready(self):
        wait_for("the service", lambda: self.service("SubState") == "running", 300)
        wait_for("a picture", lambda: self.picture().getbbox())

    def service(self, name):
        return self.sh(f"systemctl show hopbox --value --property={name}")

    def log(self):
        return self.sh("journalctl --boot --output=cat --unit=hopbox")

    def screen(self):
        """The last that the log names: home, lobby, game or menu."""
        return self.log().rpartition("screen: ")[2].partition("\n")[0]

    def press(self, *keys):
        for key in keys:
            self.machine.ask("press", SETTINGS.pins.buttons()[key], HOLD)
            time.sleep(BETWEEN_PRESSES)

    def go(self):
        """GO once the lights have come to rest. The box ignores one that comes sooner."""
        self.steady_markers()
        self.press("go")

    def open_menu(self):
        """The box's own, which STOP reaches after the home screen's last page."""
        for _ in range(MOST_HOME_PAGES):
            self.press("stop")
            if self.screen() == "menu":
                return
        require(False, "STOP did not open the box's menu")

    def release(self, key):
        self.machine.ask("pull", SETTINGS.pins.buttons()[key], "up")

    def await_markers(self, wanted, seconds=30):
        seen = self.machine.ask("watch", MARKERS, wanted, seconds)
        require(seen is not None, f"the markers never showed any of {wanted}")
        return seen

    def turn_hourglass(self):
        self._tilted = not self._tilted
        self.machine.ask("pull", SETTINGS.pins.hourglass, "down" if self._tilted else "up")
        time.sleep(SETTINGS.panel.tilt_seconds + BETWEEN_PRESSES)

    def steady_markers(self):
        """What stays lit once any animation has ended."""
        seen, since = None, 0.0
        deadline = time.monotonic() + 60
        while (now := time.monotonic()) < deadline:
            if (lit := self.machine.ask("lit", MARKERS)) != seen:
                seen, since = lit, now
            elif now - since > 1.5:
                return lit
            time.sleep(0.05)
        return require(False, "the markers never came to rest")

    def picture(self):
        """Decoded from every byte that has crossed the kernel's I2C bus."""
        data, start = self._unread + bytes.fromhex(self.machine.ask("oled")), 0
        while (end := start + 2 + int.from_bytes(data[start : start + 2], "little")) <= len(data):
            if end > start + 2:
                self._oled.write(DISPLAY.addresses[0], data[start + 2 : end])
            start = end
        self._unread = data[start:]
        return self._oled.image()

    def cut_oled_power(self):
        self._oled.plug(False)
        self._oled.plug(True)

    def photograph(self, name):
        self.picture().resize((512, 256)).save(self.machine.work / f"{name}.png")

    def record(self):
        """The saved game: its header, then its steps."""
        lines = self.sh("hopbox export --data-dir /var/lib/hopbox").splitlines()
        return [json.loads(line) for line in lines]

    def faces(self):
        return [step["face"] for step in self.record() if step.get("do") == "roll"]

    def result(self):
        file = self.machine.work / "record.jsonl"
        file.write_text("".join(json.dumps(line) + "\n" for line in self.record()))
        replay = [sys.executable, "-m", "hopbox", "replay", file, "--json"]
        return json.loads(subprocess.check_output(replay))

    def start_afresh(self):
        """So that no scenario depends on how the one before it ended."""
        if self.machine.qemu is None or self.machine.qemu.poll() is not None:
            self.plug_in()
        self.sh("systemctl stop hopbox && rm -rf /var/lib/hopbox && systemctl start hopbox")
        self.await_ready()
        self.steady_markers()
