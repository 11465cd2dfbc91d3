"""The box on the `virt` board. Its pauses are kept by the guest's clock, which may be slow."""

import json

from rig.box import BETWEEN_PRESSES, HOLD, MARKERS, SETTINGS, Box
from rig.machine import PATIENCE, require, wait_for

STEADY_LOOKS, LOOK_SECONDS = 15, 0.1


class CardBox(Box):
    def pause(self, seconds):
        self.machine.ask("watch", [], [], seconds)

    def await_ready(self):
        self.machine.await_line("Started hopbox.service")
        wait_for("a picture", lambda: self.picture().getbbox(), PATIENCE)

    def press(self, *keys):
        for key in keys:
            self.machine.ask("press", SETTINGS.pins.buttons()[key], HOLD)
            self.pause(BETWEEN_PRESSES)

    def go(self):
        self.steady_markers()
        self.press("go")

    def turn_hourglass(self):
        super().turn_hourglass()
        self.pause(SETTINGS.panel.tilt_seconds)

    def steady_markers(self):
        looks = []
        while looks[-STEADY_LOOKS:] != looks[-1:] * STEADY_LOOKS or not looks:
            require(len(looks) < 600, "the markers never came to rest")
            looks.append(self.machine.ask("lit", MARKERS))
            self.pause(LOOK_SECONDS)
        return looks[-1]

    def log(self):
        return "\n".join(x for x in self.machine.console().splitlines() if " hopbox[" in x)

    def screen(self):
        return self.log().rpartition("screen: ")[2].partition("\n")[0]

    def record(self):
        lines = self.sh("/usr/local/bin/hopbox export").splitlines()
        return [json.loads(line) for line in lines]

    def start_afresh(self):
        """The data folder is a mount here, and holds the rendered sounds."""
        self.wake()
        if self.log().count("screen: ") != 1 or self.screen() != "home":
            saves = "find /var/lib/hopbox -maxdepth 1 -type f -delete"
            self.sh(f"systemctl stop hopbox && {saves} && systemctl start hopbox")
        self.steady_markers()

    def leave_menus(self):
        for _ in range(3):
            if self.screen() == "menu":
                self.press("go")

    def wake(self):
        if self.machine.qemu is None:
            self.plug_in()
            self.await_ready()
