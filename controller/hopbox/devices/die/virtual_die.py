"""The virtual box's die: the firmware's own code, behind a pty that the real driver opens."""

import os
import select
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hopbox.devices.die.virtual_pico import Pico


class VirtualDie:
    """It stays unplugged, and the built-in die rolls, where there are no ptys (as on Windows) or
    there is no room in the temporary folder for its port."""

    def __init__(self, face_bytes: Callable[[int], bytes] = os.urandom) -> None:
        self._face_bytes = face_bytes  # for the rolls that the box asks for
        self._folder: Path | None = None
        with suppress(OSError):
            self._folder = Path(tempfile.mkdtemp(prefix="hopbox-die-"))
        # A link to the pty, there only while plugged in.
        self.port = str(Path(self._folder or os.devnull, "port"))
        self._pico = Pico(self._send, self._urandom)
        self._pico_lock = threading.Lock()
        self._plug_lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._wire = self._box_end = self._bell = self._bell_push = -1

    @property
    def plugged(self) -> bool:
        return self._thread is not None

    @property
    def lit_face(self) -> int | None:
        with self._pico_lock:
            return self._pico.lit_face

    def start(self) -> None:
        self.plug(True)

    def close(self) -> None:
        self.plug(False)
        if self._folder:
            with suppress(OSError):
                self._folder.rmdir()

    def plug(self, plugged: bool) -> None:
        """The cable is also the die's power, so plugging it in starts the firmware afresh."""
        with self._plug_lock:
            if self._thread is None and plugged and self._folder and hasattr(os, "openpty"):
                self._plug_in(self._folder)
            elif self._thread is not None and not plugged:
                self._pull_out(self._thread)

    def shake(self) -> None:
        with self._plug_lock, self._pico_lock:
            if self.plugged:
                self._pico.step(self._receive())  # What the box has already sent comes first.
                self._pico.shake()
                os.write(self._bell_push, b"!")

    def _plug_in(self, folder: Path) -> None:
        import tty

        self._wire, self._box_end = os.openpty()  # Holding both ends keeps the pty from hanging up.
        self._bell, self._bell_push = os.pipe()
        try:
            folder.mkdir(mode=0o700, exist_ok=True)  # A cleaner of old files may have taken it.
            Path(self.port).symlink_to(os.ttyname(self._box_end))
        except OSError:
            for fd in (self._wire, self._box_end, self._bell, self._bell_push):
                os.close(fd)
            return
        tty.setraw(self._box_end)
        os.set_blocking(self._wire, False)
        with self._pico_lock:
            self._pico.power(True)
        self._thread = threading.Thread(target=self._run, name="virtual die", daemon=True)
        self._thread.start()

    def _pull_out(self, thread: threading.Thread) -> None:
        # The link goes first: once closed, the pty's name may be given to another program.
        Path(self.port).unlink(missing_ok=True)
        os.close(self._bell_push)
        thread.join()
        self._thread = None
        with self._pico_lock:
            self._pico.power(False)
        for fd in (self._wire, self._box_end, self._bell):
            os.close(fd)

    def _run(self) -> None:
        while True:
            with self._pico_lock:
                self._pico.step(self._receive())
                timeout = self._pico.seconds_to_next_step()
            ready, _, _ = select.select([self._wire, self._bell], [], [], timeout)
            if self._bell in ready and not os.read(self._bell, 4096):
                return

    def _receive(self) -> bytes:
        try:
            return os.read(self._wire, 4096)
        except OSError:
            return b""

    def _send(self, data: bytes) -> None:
        with suppress(OSError):  # Like a Pico, it drops what nobody reads.
            os.write(self._wire, data)

    def _urandom(self, size: int) -> bytes:
        for_the_box = self._pico.board and self._pico.board.die.order
        return self._face_bytes(size) if for_the_box else os.urandom(size)
