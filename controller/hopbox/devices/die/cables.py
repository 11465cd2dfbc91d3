"""What the virtual die has for a USB cable: a pty, or a pair of sockets where there are no ptys."""

import asyncio
import os
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from hopbox.devices.die import settings
from hopbox.devices.die.ports import Port, Ports, SerialPorts

_MOST_BYTES = 4096


class Cable(Protocol):
    port: str

    def ports(self, loop: asyncio.AbstractEventLoop) -> Ports:
        """Where the box's driver finds its end."""

    def plug_in(self) -> None:
        """May fail with OSError, and is then still unplugged."""

    def pull_out(self) -> None: ...

    def close(self) -> None: ...

    # The die's end. Neither `receive` nor `send` waits, and either may fail with OSError.

    def fileno(self) -> int: ...

    def receive(self) -> bytes: ...

    def send(self, data: bytes) -> None: ...


def for_this_system() -> Cable:
    return PtyCable() if hasattr(os, "openpty") else SocketCable()


class PtyCable:
    """Any program can open it as a serial port. Its name needs room in the temporary folder."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        with suppress(OSError):
            self._folder = Path(tempfile.mkdtemp(prefix="hopbox-die-"))
        # A link to the pty, there only while plugged in.
        self.port = str(Path(self._folder or os.devnull, "port"))
        self._wire = self._box_end = -1

    def ports(self, loop: asyncio.AbstractEventLoop) -> Ports:
        return SerialPorts(loop, settings.Die(self.port))

    def plug_in(self) -> None:
        import tty

        # A cleaner of old files may have taken the folder.
        Path(self.port).parent.mkdir(mode=0o700, exist_ok=True)
        self._wire, self._box_end = os.openpty()  # Holding both ends keeps the pty from hanging up.
        tty.setraw(self._box_end)
        os.set_blocking(self._wire, False)
        try:
            Path(self.port).symlink_to(os.ttyname(self._box_end))
        except OSError:
            self._hang_up()
            raise

    def pull_out(self) -> None:
        # The link goes first: once closed, the pty's name may be given to another program.
        Path(self.port).unlink(missing_ok=True)
        self._hang_up()

    def close(self) -> None:
        if self._folder:
            with suppress(OSError):
                self._folder.rmdir()

    def fileno(self) -> int:
        return self._wire

    def receive(self) -> bytes:
        return os.read(self._wire, _MOST_BYTES)

    def send(self, data: bytes) -> None:
        os.write(self._wire, data)

    def _hang_up(self) -> None:
        os.close(self._wire)
        os.close(self._box_end)


class SocketCable:
    """Only this process can open it."""

    port = "the virtual port"

    def __init__(self) -> None:
        self._ends: tuple[socket.socket, ...] = ()  # the die's and the box's

    def ports(self, loop: asyncio.AbstractEventLoop) -> Ports:
        return _SocketPorts(loop, self)

    def plug_in(self) -> None:
        ends = socket.socketpair()
        for end in ends:
            end.setblocking(False)
            if end.family == socket.AF_INET:  # On Windows it is TCP, which holds short lines back.
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._ends = ends

    def pull_out(self) -> None:
        ends, self._ends = self._ends, ()
        for end in ends:
            end.close()

    def close(self) -> None:
        """Unplugged, it holds nothing."""

    def fileno(self) -> int:
        return self._ends[0].fileno()

    def receive(self) -> bytes:
        return self._ends[0].recv(_MOST_BYTES)

    def send(self, data: bytes) -> None:
        self._ends[0].send(data)

    @property
    def box_end(self) -> socket.socket | None:
        ends = self._ends  # Another thread may pull it out.
        return ends[1] if ends else None


class _SocketPorts:
    def __init__(self, loop: asyncio.AbstractEventLoop, cable: SocketCable) -> None:
        self._loop = loop
        self._cable = cable

    def names(self) -> list[str]:
        return [self._cable.port] if self._cable.box_end else []

    def open(self, name: str) -> Port:
        if (end := self._cable.box_end) is None:
            raise OSError("it has been unplugged")
        return _SocketPort(self._loop, end.dup())


class _SocketPort:
    def __init__(self, loop: asyncio.AbstractEventLoop, end: socket.socket) -> None:
        self._loop = loop
        self._end = end

    def listen(self, on_data: Callable[[bytes], None]) -> None:
        self._loop.add_reader(self._end, self._read, on_data)

    def write(self, data: bytes) -> None:
        with suppress(OSError):
            self._end.send(data)

    def stop_listening(self) -> None:
        self._loop.remove_reader(self._end)

    def close(self) -> None:
        self._end.close()

    def _read(self, on_data: Callable[[bytes], None]) -> None:
        try:
            data = self._end.recv(_MOST_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        on_data(data)
