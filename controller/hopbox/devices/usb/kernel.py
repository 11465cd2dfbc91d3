"""Linux's input devices: finding them, reading them, and keeping their keys from the console.

The evdev library would leave most of this here: it needs a compiler on a Pi, does not report
plugs, and can neither choose the events' clock nor mask a gamepad's sticks.
"""

import array
import errno
import fcntl
import os
import socket
import struct
import time
from asyncio import AbstractEventLoop
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hopbox.devices.usb import events, keys
from hopbox.devices.usb.ports import About, Port

FOLDER = Path("/dev/input")
MOST_DEVICES = 32

_BUSES = (0x03, 0x05)  # USB and Bluetooth. The Pi's power button and HDMI's remote are on others.
_KEY_BYTES = 0x300 // 8
_NETLINK_UEVENTS = 15
_FROM_KERNEL_AND_UDEV = 0b11  # udev speaks once it has given the device to the input group.


def _request(direction: int, number: int, size: int) -> int:
    return direction << 30 | size << 16 | ord("E") << 8 | number


EVIOCGID = _request(2, 0x02, 8)
EVIOCGNAME = _request(2, 0x06, 80)
EVIOCGKEY = _request(2, 0x18, _KEY_BYTES)
EVIOCGBIT_KEYS = _request(2, 0x20 + events.EV_KEY, _KEY_BYTES)
EVIOCGRAB = _request(1, 0x90, 4)
EVIOCSMASK = _request(1, 0x93, 16)
EVIOCSCLOCKID = _request(1, 0xA0, 4)


def describe(descriptor: int) -> About | None:
    """None for what is no control: a mouse, a speaker's volume keys, a reader's silent half."""
    bus, vendor, product, _ = struct.unpack("4H", fcntl.ioctl(descriptor, EVIOCGID, bytes(8)))
    codes = _codes(descriptor, EVIOCGBIT_KEYS)
    if bus not in _BUSES or codes.isdisjoint({*keys.BUTTONS, *keys.GAME_BUTTONS, *keys.LETTERS}):
        return None
    name = fcntl.ioctl(descriptor, EVIOCGNAME, bytes(80)).partition(b"\0")[0]
    words = "".join(c if c.isprintable() else " " for c in name.decode(errors="replace")).split()
    return About(f"{vendor:04x}:{product:04x}", " ".join(words), codes)


def keys_down(descriptor: int) -> frozenset[int]:
    return _codes(descriptor, EVIOCGKEY)


def _codes(descriptor: int, request: int) -> frozenset[int]:
    bits = int.from_bytes(fcntl.ioctl(descriptor, request, bytes(_KEY_BYTES)), "little")
    return frozenset(code for code in range(bits.bit_length()) if bits >> code & 1)


def listen_for_plugs() -> socket.socket:
    news = socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_UEVENTS)
    try:
        news.bind((0, _FROM_KERNEL_AND_UDEV))
    except OSError:
        news.close()
        raise
    return news


class KernelPorts:
    """It sleeps until the kernel has news. A message is only a reason to look in the folder."""

    def __init__(
        self,
        loop: AbstractEventLoop,
        folder: Path,
        listen: Callable[[], socket.socket] = listen_for_plugs,
    ) -> None:
        self._loop = loop
        self._folder = folder
        self._listen = listen
        self._news: socket.socket | None = None
        self._open: dict[Path, _KernelPort] = {}

    def start(self, on_plug: Callable[[Port], None]) -> None:
        self._on_plug = on_plug
        try:
            self._news = self._listen()
            self._news.setblocking(False)
            self._loop.add_reader(self._news, self._hear, self._news)
        finally:
            self._look()

    def close(self) -> None:
        if self._news is not None:
            self._loop.remove_reader(self._news)
            self._news.close()
        for port in self._open.values():
            port.close()

    def _hear(self, news: socket.socket) -> None:
        with suppress(OSError):  # Messages were lost, and any of them may have been a plug.
            if b"SUBSYSTEM=input" not in news.recv(8192):
                return
        self._look()

    def _look(self) -> None:
        for port in self._open.values():
            port.drain()  # One that has gone must make way for a new device of the same name.
        self._open = {path: port for path, port in self._open.items() if not port.closed}
        for path in sorted(self._folder.glob("event*")):
            if path not in self._open and len(self._open) < MOST_DEVICES:
                with suppress(OSError):  # It has gone again, or udev has yet to hand it over.
                    self._try(path)

    def _try(self, path: Path) -> None:
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            if about := describe(descriptor):
                _ask_for_keys_only(descriptor)
                self._open[path] = _KernelPort(self._loop, descriptor, about)
        finally:
            if path not in self._open:
                os.close(descriptor)
        if about:
            self._on_plug(self._open[path])


def _ask_for_keys_only(descriptor: int) -> None:
    """A gamepad's trembling stick would wake the box, and scan codes would fill the queue."""
    fcntl.ioctl(descriptor, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
    kinds = array.array("L", [1 << events.EV_SYN | 1 << events.EV_KEY])
    mask = struct.pack("IIQ", 0, kinds.itemsize, kinds.buffer_info()[0])
    fcntl.ioctl(descriptor, EVIOCSMASK, mask)


class _KernelPort:
    def __init__(self, loop: AbstractEventLoop, descriptor: int, about: About) -> None:
        self.about = about
        self.closed = False
        self._loop = loop
        self._descriptor = descriptor

    def start(self, on_events: Callable[[bytes], None], on_unplug: Callable[[], None]) -> None:
        self._on_events, self._on_unplug = on_events, on_unplug
        self._loop.add_reader(self._descriptor, self.drain)

    def drain(self) -> None:
        if self.closed:
            return
        try:
            data = os.read(self._descriptor, 1024 * events.SIZE)
        except OSError as error:
            if error.errno == errno.EAGAIN:
                return
            data = b""
        if data:
            self._on_events(data)
        else:
            self.close()
            self._on_unplug()

    def grab(self, grabbed: bool) -> None:
        with suppress(OSError):  # It has just been unplugged, or another program holds it.
            fcntl.ioctl(self._descriptor, EVIOCGRAB, int(grabbed))

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._loop.remove_reader(self._descriptor)
            os.close(self._descriptor)
            self._descriptor = -1
