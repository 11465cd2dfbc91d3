"""Runs in the guest: builds the simulated parts at boot, then works them as the host asks.

It answers one JSON line with another on a virtio port, so the guest needs no network.
"""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

from inputs import plug, read_console, send, unplug, unplug_all

SIMULATOR = Path("/sys/kernel/config/gpio-sim")
OLED_TAP = "/sys/kernel/debug/oled-tap"


def sh(command):
    done = subprocess.run(command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return [done.returncode, done.stdout.decode(errors="replace")]


def add_chip(label, lines):
    bank = SIMULATOR / label / "bank"
    bank.mkdir(parents=True)
    (bank / "label").write_text(label)
    (bank / "num_lines").write_text(str(lines))
    (bank.parent / "live").write_text("1")
    device = (bank.parent / "dev_name").read_text().strip()
    return Path("/sys/devices/platform", device, (bank / "chip_name").read_text().strip())


def build_parts():
    subprocess.run(["modprobe", "-a", "virtio_console", "gpio-sim"], check=True)
    if not Path(OLED_TAP).exists():  # The card's initrd has loaded it already.
        subprocess.run(["modprobe", "oled_tap"], check=True)
    if not os.path.ismount(SIMULATOR.parent):
        subprocess.run(["mount", "-t", "configfs", "none", SIMULATOR.parent])
    add_chip("raspberrypi-exp-gpio", 8)  # so that the header is not gpiochip0
    return add_chip("pinctrl-bcm2711", 58)


def pull(pin, way):
    (header / f"sim_gpio{pin}/pull").write_text(f"pull-{way}")


def press(pin, seconds):
    pull(pin, "down")
    time.sleep(seconds)
    pull(pin, "up")


def lit(pins):
    """The markers, counted from 1, whose pins are high. Read twice, so never half a change."""
    while True:
        first, second = ([os.pread(levels[pin], 1, 0) for pin in pins] for _ in range(2))
        if first == second:
            return [marker for marker, level in enumerate(first, start=1) if level == b"1"]


def watch(pins, wanted, seconds):
    """Returns the moment that the lit markers are one of the `wanted` sets, or None in the end."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if (seen := lit(pins)) in wanted:
            return seen
        time.sleep(0.02)
    return None


def oled():
    return Path(OLED_TAP).read_bytes().hex()


header = build_parts()
levels = [os.open(header / f"sim_gpio{pin}/value", os.O_RDONLY) for pin in range(28)]
with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
    systemd.sendto(b"READY=1", os.environ.pop("NOTIFY_SOCKET"))
while not (ports := list(Path("/dev").glob("vport*p1"))):
    time.sleep(0.1)
offered = (sh, pull, press, lit, watch, oled, plug, unplug, unplug_all, send, read_console)
actions = {action.__name__: action for action in offered}
port = os.open(ports[0], os.O_RDWR)
with os.fdopen(port, "rb") as requests, os.fdopen(port, "wb", closefd=False) as answers:
    answer = {"result": header.name}
    while True:
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()
        name, *arguments = json.loads(requests.readline())
        try:
            answer = {"result": actions[name](*arguments)}
        except OSError as error:
            answer = {"error": str(error)}
