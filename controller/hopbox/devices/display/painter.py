"""Sends pictures to the OLED, on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from hopbox.devices.display import bus as oled
from hopbox.devices.display import settings

if TYPE_CHECKING:
    from PIL.Image import Image

Draw = Callable[[], "Image"]

# A display that lost power between two frames answers as if nothing had happened, and many
# modules cannot be read. So it is set up again this often for as long as it shows anything.
REFRESH_SECONDS = 2.0

log = logging.getLogger(__name__)


class Painter:
    """Draws on its own thread, the newest picture only.

    With `threaded=False` it draws within `show`, and the caller calls `refresh` itself.
    """

    def __init__(
        self,
        display: settings.Display,
        open_bus: Callable[[int], oled.Bus] | None = None,
        threaded: bool = True,
        on_sent: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_sent = on_sent  # called on the drawing thread, whether or not the OLED answered
        self._oled = _Oled(display, open_bus or oled.LinuxBus)
        self._changed = threading.Condition()
        self._wanted: tuple[Draw | None, bool] = (None, False)
        self._asked = self._done = 0
        self._refresh_at: float | None = None
        self._closed = False
        self._thread = None
        if threaded:
            self._thread = threading.Thread(target=self._run, name="display", daemon=True)
            self._thread.start()

    @property
    def present(self) -> bool:
        """Whether it answered when last written to."""
        return self._oled.present

    @property
    def fault(self) -> str | None:
        """Why it did not, with the fix."""
        return self._oled.fault

    def show(self, draw: Draw, dim: bool = False) -> None:
        self._ask((draw, dim))

    def blank(self) -> None:
        self._ask((None, False))

    def refresh(self) -> None:
        """Send the set-up and the picture again now."""
        with self._changed:
            self._refresh_at = 0.0
            self._ask(self._wanted)

    def wait(self, timeout: float = 2.0) -> bool:
        """Block until all that was asked for so far has been sent, or has failed."""
        with self._changed:
            asked = self._asked
            return self._changed.wait_for(lambda: self._done >= asked or self._closed, timeout)

    def close(self) -> None:
        """Switches it off, for a picture that is left on burns in."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if self._thread is None:
            self._oled.close()
        else:
            self._thread.join(timeout=2)  # A jammed bus must not keep the box from stopping.

    def _ask(self, wanted: tuple[Draw | None, bool]) -> None:
        with self._changed:
            if self._closed:
                return
            self._wanted = wanted
            self._asked += 1
            self._changed.notify_all()
        if self._thread is None:
            self._step()

    def _run(self) -> None:
        while True:
            with self._changed:
                due = self._refresh_at
                self._changed.wait_for(
                    lambda: self._closed or self._asked != self._done,
                    None if due is None else due - time.monotonic(),
                )
                if self._closed:
                    break
            self._step()
        self._oled.close()

    def _step(self) -> None:
        with self._changed:
            (draw, dim), asked, now = self._wanted, self._asked, time.monotonic()
            refresh = self._refresh_at is None or self._refresh_at <= now
            if draw is None:
                self._refresh_at = None
            elif refresh:
                self._refresh_at = now + REFRESH_SECONDS
        if draw is None:
            self._oled.switch_off()
        elif refresh or self._oled.present:
            self._oled.paint(draw, dim, fresh=asked != self._done, refresh=refresh)
        self._on_sent()
        with self._changed:
            self._done = asked
            self._changed.notify_all()


class _Oled:
    """The display's side of things: all that is slow, and on one thread."""

    def __init__(self, display: settings.Display, open_bus: Callable[[int], oled.Bus]) -> None:
        self.present = False
        self.fault: str | None = None
        self._settings = display
        self._open_bus = open_bus
        self._bus: oled.Bus | None = None
        self._driver: oled.Driver | None = None
        self._address = display.addresses[0]
        self._pixels = b""
        self._frame: list[bytes] = []
        self._dim = False
        self._draw_error = ""

    def paint(self, draw: Draw, dim: bool, fresh: bool, refresh: bool) -> None:
        if not self.present:
            if not self._send():  # With no display, Pillow is never even loaded.
                return
            fresh = refresh = True
        changed = fresh and self._draw(draw)
        if self._driver is None or not self._frame:
            return
        brightness = oled.DIM if dim else self._driver.bright
        if refresh:
            self._send(self._driver.set_up, *self._frame, brightness, oled.ON)
        else:
            messages = self._frame if changed else []
            self._send(*messages, *([brightness] if dim != self._dim else []))
        self._dim = dim

    def switch_off(self) -> None:
        self._send(oled.OFF)

    def close(self) -> None:
        if self.present:
            self.switch_off()
        self._drop_bus()
        if self._driver is not None:
            self._driver.close()

    def _draw(self, draw: Draw) -> bool:
        """Whether there is a new frame. A picture that cannot be drawn leaves the last one up."""
        try:
            self._driver = self._driver or oled.Driver(self._settings)
            image = draw()
            pixels = image.tobytes()
            if pixels == self._pixels:
                return False
            self._frame, self._pixels = self._driver.frame(image), pixels
        except Exception as error:
            if repr(error) != self._draw_error:
                self._draw_error = repr(error)
                log.exception("A picture could not be drawn.")
            return False
        return True

    def _send(self, *messages: bytes) -> bool:
        try:
            self._bus = self._bus or self._open_bus(self._settings.bus)
            if not self.present:
                self._address = oled.find(self._bus, self._settings.addresses)
            for message in messages:
                self._bus.write(self._address, message)
        except OSError as error:
            self._drop_bus()
            fault = self._explain(error)
            if fault != self.fault:
                log.warning("%s", fault)
            self.present, self.fault = False, fault
        else:
            self.present, self.fault = True, None
        return self.present

    def _drop_bus(self) -> None:
        bus, self._bus = self._bus, None
        if bus is not None:
            with suppress(OSError):
                bus.close()

    def _explain(self, error: OSError) -> str:
        bus = f"/dev/i2c-{self._settings.bus}"
        if isinstance(error, FileNotFoundError):
            return f"There is no {bus}. Switch I2C on: `sudo raspi-config nonint do_i2c 0`."
        if isinstance(error, PermissionError):
            return f"This user may not open {bus}. Run `sudo adduser $USER i2c` and log in again."
        return " ".join(oled.why_silent(self._settings, error))
