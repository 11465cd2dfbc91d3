"""For the tests that run the driver on a real pty, and so on the real clock."""

import asyncio
import os
import tty
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace

from serial.tools import list_ports

from hopbox.devices.die import settings
from hopbox.devices.die.connection import Connection


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


@asynccontextmanager
async def driving(port, on_shake=lambda *_: None, ports=None):
    loop = asyncio.get_running_loop()
    die = Connection(loop, settings.Die(port), on_shake, lambda _: None, ports)
    die.start()
    try:
        yield die
    finally:
        die.close()


@contextmanager
def stranger():
    """Some other serial device: the name of its port, and the descriptor that it speaks on."""
    wire, box_end = os.openpty()
    tty.setraw(box_end)
    os.set_blocking(wire, False)
    try:
        yield os.ttyname(box_end), wire
    finally:
        os.close(wire)
        os.close(box_end)


def usb(monkeypatch, *devices):
    """Makes these (port, vendor, product) the only USB serial devices that there are."""
    found = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, vid, pid in devices]
    monkeypatch.setattr(list_ports, "comports", lambda: found)
