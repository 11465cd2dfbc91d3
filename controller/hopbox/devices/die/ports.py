"""Finding and opening serial ports. pyserial is imported only here, and only once it is needed."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from hopbox.devices.die import settings

if TYPE_CHECKING:
    from serial import Serial

PICO = (0x2E8A, 0x0005)  # USB vendor and product of a Pico that runs MicroPython


def candidates(die: settings.Die) -> list[str]:
    """The ports that may be a die: the one in the settings, else every Pico's."""
    if die.port is not None:
        windows_name = os.name == "nt" and die.port.upper().startswith("COM")
        return [die.port] if windows_name or Path(die.port).exists() else []
    from serial.tools.list_ports import comports

    try:
        return sorted(port.device for port in comports() if (port.vid, port.pid) == PICO)
    except (OSError, TypeError, ValueError):  # pyserial met a device half way out of sysfs.
        return []


def open_serial(name: str) -> "Serial":
    """Open and lock a port, so that two programs never share a die. Fails with OSError only."""
    from serial import Serial

    try:
        return Serial(name, 115200, timeout=0.02, write_timeout=0.2, exclusive=True)
    except OSError:
        raise
    except Exception as error:  # termios.error or ValueError, when unplugged at this moment
        raise OSError(f"could not set up {name}: {error}") from error


def close_serial(serial: "Serial") -> None:
    # Linux would wait 30 s for a hung device to take what is still unsent.
    with suppress(Exception):  # termios.error, if it has gone
        serial.reset_output_buffer()
    with suppress(OSError):
        serial.close()


class Port(Protocol):
    def listen(self, on_data: Callable[[bytes], None]) -> None:
        """Call back on the loop with what arrives, and with b"" when the device has gone."""

    def write(self, data: bytes) -> None:
        """Never waits and never fails: a lost line is resent, a lost device goes silent."""

    def stop_listening(self) -> None: ...

    def close(self) -> None:
        """May block."""


class Ports(Protocol):
    """Both calls may block, and are made off the loop."""

    def names(self) -> list[str]: ...

    def open(self, name: str) -> Port: ...


class SerialPort:
    """pyserial's own non-blocking write spins on a full buffer, so this uses its descriptor."""

    def __init__(self, loop: asyncio.AbstractEventLoop, name: str) -> None:
        self._loop = loop
        self._serial = open_serial(name)
        self._fd = self._serial.fileno()

    def listen(self, on_data: Callable[[bytes], None]) -> None:
        self._loop.add_reader(self._fd, self._read, on_data)

    def write(self, data: bytes) -> None:
        with suppress(OSError):
            os.write(self._fd, data)

    def stop_listening(self) -> None:
        self._loop.remove_reader(self._fd)

    def close(self) -> None:
        close_serial(self._serial)

    def _read(self, on_data: Callable[[bytes], None]) -> None:
        try:
            data = os.read(self._fd, 1024)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        on_data(data)


class SerialPorts:
    def __init__(self, loop: asyncio.AbstractEventLoop, die: settings.Die) -> None:
        self._loop = loop
        self._die = die

    def names(self) -> list[str]:
        return candidates(self._die)

    def open(self, name: str) -> Port:
        return SerialPort(self._loop, name)
