"""Runs in the guest: USB controls made with `uinput`, and the console that they can reach."""

import fcntl
import os
import struct
import subprocess
import time
import tty
from contextlib import suppress

UI_DEV_CREATE, UI_DEV_SETUP, UI_SET_EVBIT, UI_SET_KEYBIT = (
    0x5501,
    0x405C5503,
    0x40045564,
    0x40045565,
)
EV_KEY, EV_REP, BUS_USB = 0x01, 0x14, 3

plugged = {}
console = None


def plug(name, product, codes):
    if not os.access("/sys/class/misc/uinput", os.F_OK):
        subprocess.run(["modprobe", "uinput"], check=True)
    device = plugged[name] = os.open("/dev/uinput", os.O_WRONLY)
    for kind in (EV_KEY, EV_REP):  # With EV_REP the kernel repeats a held key.
        fcntl.ioctl(device, UI_SET_EVBIT, kind)
    for code in codes:
        fcntl.ioctl(device, UI_SET_KEYBIT, code)
    about = struct.pack("4H80sI", BUS_USB, 0x1D6B, product, 1, name.encode(), 0)
    fcntl.ioctl(device, UI_DEV_SETUP, about)
    fcntl.ioctl(device, UI_DEV_CREATE)
    subprocess.run(["udevadm", "settle"], check=True)


def unplug(name):
    os.close(plugged.pop(name))


def unplug_all():
    for name in list(plugged):
        unplug(name)


def send(steps):
    """Each step is a device, the key changes that it sends at once, and the pause after them."""
    for name, changes, pause in steps:
        reports = (struct.pack("16xHHi16x8x", EV_KEY, code, value) for code, value in changes)
        os.write(plugged[name], b"".join(reports))
        time.sleep(pause)


def read_console():
    """What has been typed at the first console since the last call."""
    global console
    if console is None:
        console = os.open("/dev/tty1", os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY)
        tty.setraw(console)
    with suppress(BlockingIOError):
        return os.read(console, 4096).decode(errors="replace")
    return ""
