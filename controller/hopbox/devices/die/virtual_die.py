"""The virtual box's die: the firmware's own code, behind a port that the real driver opens."""

import os
import select
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from hopbox.devices.die import cables
from hopbox.devices.die.virtual_pico import Pico


class VirtualDie:
    """If its cable cannot be made it stays unplugged, and the built-in die rolls."""

    def __init__(self, face_bytes: Callable[[int], bytes] = os.urandom) -> None:
        self._face_bytes = face_bytes  # for the rolls that the box asks for
        self.cable = cables.for_this_system()
        self.port = self.cable.port
        self._pico = Pico(self._send, self._urandom)
        self._pico_lock = threading.Lock()
        self._plug_lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @property
    def plugged(self) -> bool:
        return self._thread is not None

    @property
    def lit_face(self) -> int | None:
        with self._pico_lock:
            return self._pico.lit_face

    @property
    def leds(self) -> bytes:
        return self._pico.leds

    def start(self) -> None:
        self.plug(True)

    def close(self) -> None:
        self.plug(False)
        self.cable.close()

    def plug(self, plugged: bool) -> None:
        """The cable is also the die's power, so plugging it in starts the firmware afresh."""
        with self._plug_lock:
            if self._thread is None and plugged:
                self._plug_in()
            elif self._thread is not None and not plugged:
                self._pull_out(self._thread)

    def shake(self) -> None:
        with self._plug_lock, self._pico_lock:
            if self.plugged:
                self._pico.step(self._receive())  # What the box has already sent comes first.
                self._pico.shake()
                self._bell_push.send(b"!")

    def _plug_in(self) -> None:
        try:
            self.cable.plug_in()
        except OSError:
            return
        self._bell, self._bell_push = socket.socketpair()  # Windows cannot select on a pipe.
        with self._pico_lock:
            self._pico.power(True)
        self._thread = threading.Thread(target=self._run, name="virtual die", daemon=True)
        self._thread.start()

    def _pull_out(self, thread: threading.Thread) -> None:
        self._bell_push.close()
        thread.join()
        self._thread = None
        with self._pico_lock:
            self._pico.power(False)
        self.cable.pull_out()
        self._bell.close()

    def _run(self) -> None:
        bell = self._bell.fileno()
        while True:
            with self._pico_lock:
                self._pico.step(self._receive())
                timeout = self._pico.seconds_to_next_step()
            ready, _, _ = select.select([self.cable.fileno(), bell], [], [], timeout)
            if bell in ready and not self._bell.recv(4096):
                return

    def _receive(self) -> bytes:
        try:
            return self.cable.receive()
        except OSError:
            return b""

    def _send(self, data: bytes) -> None:
        with suppress(OSError):  # Like a Pico, it drops what nobody reads.
            self.cable.send(data)

    def _urandom(self, size: int) -> bytes:
        for_the_box = self._pico.board and self._pico.board.die.order
        return self._face_bytes(size) if for_the_box else os.urandom(size)
