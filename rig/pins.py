"""The two back ends that the guest can run, side by side on the kernel's pins."""

import json

from rig.machine import require

PYTHON = "/opt/hopbox/current/bin/python"


def pins(box):
    box.start_afresh()
    box.sh("systemctl stop hopbox && apt-get update && apt-get install --yes python3-lgpio")
    gpiod, lgpio = measure(box.machine, "gpiod"), measure(box.machine, "lgpio")
    require(gpiod["wake_ups"] <= 1, f"gpiod does not sleep: {gpiod}")
    for seen in (gpiod, lgpio):
        require(seen["sound"] and not seen["left_high"], f"a pin was wrong: {seen}")
        require(20 <= seen["click_ms"][1] <= 30, f"a click of 25 ms was not: {seen}")
    return f"gpiod {gpiod}; lgpio {lgpio}"


def measure(machine, backend, python=PYTHON):
    """Only lgpio is shown a board revision: it cannot start without one."""
    command = f"{python} /mnt/hopbox/rig/guest/measure_pins.py {backend} "
    command += f"/sys/devices/platform/gpio-sim.*/{machine.header}"
    if backend == "lgpio":
        command = f"unshare -m sh -c 'mount --bind /etc/cpuinfo /proc/cpuinfo && {command}'"
    return json.loads(machine.sh(f"cd /tmp && {command}").splitlines()[-1])
