"""The Pi underneath the box: its power, boot settings, permissions and card."""

import os
import re
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from hopbox.common.computer import Computer
from hopbox.common.places import BOX_SAVES
from hopbox.devices.checkup import INSTALL, Finding, fail, note, ok
from hopbox.system.install import boot
from hopbox.system.install.steps import GROUPS, USER, missing_groups

LEAST_FREE_MIB = 20
WAS_LOW = "/run/hopbox-low-voltage"  # made by a rule in hopbox.rules
_LOW_NOW, _LOW_SINCE_BOOT = 1 << 0, 1 << 16  # bits of the firmware's "throttled" word
_SUPPLY = "Use a 5.1 V supply of 2.5 A or more (3 A for a Pi 4 or 5) and a short, thick cable."


def power(computer: Computer) -> Iterator[Finding]:
    word = re.search(r"=(0x[0-9a-f]+)", computer.ask("vcgencmd", "get_throttled") or "")
    bits = int(word[1], 16) if word else 0
    monitors = [f"/sys/class/hwmon/{x.name}" for x in computer.path("/sys/class/hwmon").glob("*")]
    alarms = [
        computer.text(f"{monitor}/in0_lcrit_alarm").strip()
        for monitor in monitors
        if computer.text(f"{monitor}/name").strip() == "rpi_volt"
    ]
    if bits & _LOW_NOW or "1" in alarms:
        yield fail("Power", "The voltage is too low now.", _SUPPLY)
    elif bits & _LOW_SINCE_BOOT or computer.path(WAS_LOW).exists():
        yield fail("Power", "The voltage has been too low since the boot.", _SUPPLY)
    elif word or alarms:
        yield ok("Power", "no under-voltage since the boot")
    else:
        yield note("Power", "The Pi does not say whether its voltage is low.")


def boot_settings(computer: Computer) -> Iterator[Finding]:
    clashes = boot.clashes(computer.text(boot.CONFIG))
    clashes += boot.serial_consoles(computer.text(boot.CMDLINE))
    still_on = [path.name for path in sorted(computer.path("/dev").glob("spidev0.*"))]
    still_on += ["1-Wire"] if any(computer.path("/sys/bus/w1/devices").glob("*")) else []
    if clashes:
        yield fail("Interfaces", f"These take the box's pins: {', '.join(clashes)}", INSTALL)
    elif still_on:
        yield fail("Interfaces", f"These still hold pins: {', '.join(still_on)}", INSTALL)
    else:
        yield ok("Interfaces", "SPI, 1-Wire and the serial console are off")


def groups(computer: Computer) -> Iterator[Finding]:
    """For the service's user. Whoever runs the doctor is usually root, who may open anything."""
    group_file = computer.text("/etc/group")
    if missing := missing_groups(group_file):
        yield fail("Groups", f"The user {USER} is not in {', '.join(missing)}.", INSTALL)
        return
    rows = [line.split(":") for line in group_file.splitlines()]
    numbers = {row[2] for row in rows if row[0] in GROUPS and len(row) > 2}
    dev = computer.path("/dev")
    devices = [*sorted(dev.glob("gpiochip*")), *sorted(dev.glob("i2c-*"))]
    closed = [device.name for device in devices if not _open_to(device, numbers)]
    if closed:
        yield fail("Groups", f"The user {USER} may not open {', '.join(closed)}.", INSTALL)
    else:
        yield ok("Groups", f"{USER} is in {', '.join(GROUPS)}")


def saves(computer: Computer) -> Iterator[Finding]:
    folder = computer.path(BOX_SAVES)
    made = folder.is_dir()  # systemd makes it at the first start
    disk = folder if made else computer.path("/")
    free_mib = shutil.disk_usage(disk).free // 2**20
    files = sorted(folder.iterdir()) if made and os.access(folder, os.R_OK | os.X_OK) else []
    foreign = [file.name for file in files if _owner(file) not in (_owner(folder), None)]
    if os.statvfs(disk).f_flag & os.ST_RDONLY:
        fix = "Reboot. If it happens again the card is wearing out: copy the saves to a new one."
        yield fail("Saves", f"{BOX_SAVES} is read-only, so no game is saved.", fix)
    elif "overlayroot=tmpfs" in computer.text("/proc/cmdline"):
        fix = "Switch the overlay file system off in `sudo raspi-config`."
        yield fail("Saves", "The card is under an overlay, so a reboot forgets every game.", fix)
    elif free_mib < LEAST_FREE_MIB:
        fix = "Make room: `sudo apt clean` and `sudo journalctl --vacuum-size=8M`."
        yield fail("Saves", f"The card has only {free_mib} MiB free.", fix)
    elif foreign:
        fix = f"Run `sudo chown -R {USER}: {BOX_SAVES}`."
        yield fail("Saves", f"Another user owns {', '.join(foreign)}.", fix)
    else:
        yield ok("Saves", f"{BOX_SAVES}, {free_mib} MiB free")


def _open_to(device: Path, group_numbers: set[str]) -> bool:
    status = device.stat()
    by_group = str(status.st_gid) in group_numbers and status.st_mode & stat.S_IWGRP
    return bool(by_group or status.st_mode & stat.S_IWOTH)


def _owner(path: Path) -> int | None:
    try:
        return path.lstat().st_uid
    except FileNotFoundError:  # SQLite's side files come and go.
        return None
