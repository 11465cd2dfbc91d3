"""A phone that knows only what it scans off the OLED: the box's own Wi-Fi, and a backup."""

import base64
import io
import re
import zipfile

import zxingcpp
from PIL import ImageOps

from rig.card.network import AFAR, GUEST, radios, supplicant
from rig.machine import PATIENCE, require, wait_for

PHONE_AND_TV = ("stop", "1")  # the first line of the second page of the box's menu
OWN_WIFI = "3"


class Phone:
    def __init__(self, box, has_a_network):
        """From the home screen, has the Wi-Fi switched on and scans its two codes."""
        self._box = box
        radios(box)
        open_phone_and_tv(box)
        if has_a_network:
            box.press(OWN_WIFI)
        self.name, self.password = self._scan("wifi", r"WIFI:T:WPA;S:(.+);P:(.+);;")
        box.press("go")
        self._address, self._pin = self._scan("pin", r"(http://[\d.:]+)\S*#(\d{6})")
        box.press("go")

    def join(self):
        supplicant(self._box, self.name, self.password)
        offered = self._box.sh(f"{GUEST} offer wlan1")
        self._box.sh(f"{AFAR} ip address add {offered}/24 dev wlan1")
        require(b"<html" in self.fetch("/agent"), "that is not the page")

    def fetch(self, path, body=None):
        command = f"{GUEST} fetch {self._address}{path} {self._pin}"
        if body is not None:
            self._box.sh(f"echo {base64.b64encode(body).decode()} > /run/body")
            command += " /run/body"
        return base64.b64decode(self._box.sh(command))

    def _scan(self, name, pattern):
        file = self._box.machine.work / f"{name}.png"

        def look():
            self._box.pause(1)
            picture = ImageOps.scale(self._box.picture().convert("L"), 4, resample=0)
            picture.save(file)
            code = zxingcpp.read_barcode(picture)
            return code and re.match(pattern, code.text)

        return wait_for(f"the code in {file}", look, PATIENCE / 4).groups()


def open_phone_and_tv(box):
    box.open_menu()
    box.press(*PHONE_AND_TV)
    box.machine.await_line(r"hopbox-hotspot@\S+ Deactivated successfully")
    box.pause(1)


def hotspot(box):
    box.start_afresh()
    stranger = "setpriv --reuid=nobody --regid=nogroup --clear-groups test -w /run/hopbox-hotspot"
    require(box.machine.ask("sh", stranger)[0], "any user may switch the hotspot")
    phone = Phone(box, has_a_network=True)
    phone.join()
    report = phone.fetch("/api/report.txt")
    (box.machine.work / "report.txt").write_bytes(report)
    require(phone.password.encode() not in report, "the doctor's report holds the password")
    box.machine.pull_plug()
    box.wake()
    radios(box)
    phone.join()
    open_phone_and_tv(box)
    box.press(OWN_WIFI)
    wait_for("it to stop", lambda: "type AP" not in box.sh("iw dev wlan0 info"), PATIENCE / 4)
    return "switched on and off at the panel; a phone joined by the code, also after a power cut"


def backup(box):
    box.start_afresh()
    phone = Phone(box, has_a_network=True)
    phone.join()
    box.leave_menus()
    box.press("1", "go")
    for _ in range(2):
        box.go()
    box.steady_markers()
    played, saved = box.record(), phone.fetch("/api/backup")
    with zipfile.ZipFile(io.BytesIO(saved)) as archive:
        held = b"".join(archive.read(name) for name in archive.namelist())
    require(phone.password.encode() not in held and b"palm" not in held, "it holds a password")

    box.machine.flash()
    box.wake()
    require(box.machine.ask("sh", "systemctl is-active --quiet ssh")[0], "SSH is on, unasked")
    again = Phone(box, has_a_network=False)
    require(again.password != phone.password, "two cards made the same password")
    again.join()
    again.fetch("/api/backup", saved)
    require(box.record() == played and box.faces(), "the game did not come back")
    return f"a game went to a fresh card, whose own Wi-Fi came on unasked, in {len(saved):,} bytes"
