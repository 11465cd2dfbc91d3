"""Root's side of the box's own Wi-Fi. systemd runs it for each connection from the daemon.

It reads one word (on, off or status) and answers with one line of JSON. Nothing that the daemon
sends reaches a command or a file. The profile is all that is kept.
"""

import fcntl
import json
import os
import re
import secrets
import sys
from contextlib import suppress
from pathlib import Path

from hopbox.common import disk
from hopbox.common.network_manager import Nmcli, networks, nmcli
from hopbox.system.install import profiles
from hopbox.system.install.profiles import HOTSPOT

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another on the OLED
PASSWORD_LETTERS = 12
LONGEST_REQUEST = 16

Answer = dict[str, str | bool | None]


class Hotspot:
    def __init__(self, profile: Path, nmcli: Nmcli) -> None:
        self._profile, self._nmcli = profile, nmcli
        self._name, self._password = _kept(profile) or _invented()

    def answer(self, request: str) -> Answer:
        if request not in ("on", "off", "status"):
            return self._state(False, "bad-request")
        devices = (self._nmcli("--fields", "TYPE,CONNECTION", "device") or "").splitlines()
        if not any(device.startswith("wifi:") for device in devices):
            return self._state(False, "no-wifi")
        on = f"wifi:{HOTSPOT}" in devices and _kept(self._profile) is not None
        try:
            if request == "on":
                on = self._switch_on(already=on)
            elif request == "off":
                on = not self._switch_off() and on
        except OSError as error:
            print(f"{self._profile}: {error.strerror}", file=sys.stderr)
            with suppress(OSError):
                self._switch_off()
            return self._state(False, "failed")
        return self._state(on, None if request == "status" or on == (request == "on") else "failed")

    def _switch_on(self, already: bool) -> bool:
        """It comes on at boot only once it has worked, or it would hold up the room's Wi-Fi."""
        if not already:
            self._keep(at_boot=False)
            self._nmcli("radio", "wifi", "on")
            if self._nmcli("connection", "up", HOTSPOT) is None:
                self._nmcli("connection", "down", HOTSPOT)
                return False
        self._keep(at_boot=True)
        return True

    def _switch_off(self) -> bool:
        try:
            self._keep(at_boot=False)
        finally:
            stopped = self._nmcli("connection", "down", HOTSPOT) is not None
        return stopped

    def _keep(self, at_boot: bool) -> None:
        profile = profiles.hotspot(self._name, self._password, at_boot)
        disk.write_whole(self._profile, profile.encode(), profiles.MODE)
        self._nmcli("connection", "load", str(self._profile))

    def _state(self, on: bool, error: str | None) -> Answer:
        address = profiles.HOTSPOT_ADDRESS
        way_in = {"ssid": self._name, "password": self._password, "address": address}
        state = {"on": on, **(way_in if on else dict.fromkeys(way_in)), "error": error}
        return {**state, "other": not on and error in (None, "failed") and self._has_other()}

    def _has_other(self) -> bool:
        """Whether the owner has given the box a network that the pages may be served on."""
        others = [each for each in networks(self._nmcli) if each.name != HOTSPOT]
        if any(not each.wifi for each in others):
            return True
        return any(not each.open for each in others) and not any(
            each.open and each.device for each in others
        )


def _kept(profile: Path) -> tuple[str, str] | None:
    try:
        text = profile.read_text("ascii", "replace")
    except OSError:
        return None
    name = re.search(r"^ssid=([A-Za-z0-9-]{1,32})$", text, re.MULTILINE)
    password = re.search(r"^psk=([A-Za-z0-9-]{8,63})$", text, re.MULTILINE)
    return (name[1], password[1]) if name and password else None


def _invented() -> tuple[str, str]:
    password = "".join(secrets.choice(LETTERS) for _ in range(PASSWORD_LETTERS))
    return f"Hopbox-{secrets.token_hex(2)}", password


def main() -> None:
    request = sys.stdin.buffer.readline(LONGEST_REQUEST).decode(errors="replace").strip()
    with suppress(FileNotFoundError):  # With no NetworkManager there is nothing to take turns at.
        fcntl.flock(os.open(profiles.FOLDER, os.O_RDONLY), fcntl.LOCK_EX)
    print(json.dumps(Hotspot(Path(profiles.file_of(HOTSPOT)), nmcli).answer(request)))


if __name__ == "__main__":
    main()
