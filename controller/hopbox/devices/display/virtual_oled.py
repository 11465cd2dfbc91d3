"""An OLED controller on an I2C bus: it turns the bytes that it is sent into pixels."""

import errno
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from hopbox.devices.display import settings

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH, HEIGHT, PAGES = 128, 64, 8

# How many bytes follow a command, where any do.
_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD_ARGUMENTS = {**_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class VirtualOled:
    """Unplugging it also cuts its power, so it comes back dark and not set up."""

    def __init__(self, display: settings.Display, on_change: Callable[[], None]) -> None:
        self.open_buses = 0
        self._settings = display
        self._on_change = on_change
        self._lock = threading.Lock()
        self._controller: _Controller | None = _Controller(display.driver)

    @property
    def plugged(self) -> bool:
        return self._controller is not None

    @property
    def contrast(self) -> int:
        controller = self._controller
        return controller.contrast if controller else 0

    def plug(self, plugged: bool) -> None:
        with self._lock:
            if plugged != self.plugged:
                self._controller = _Controller(self._settings.driver) if plugged else None

    def open_bus(self, number: int) -> "VirtualOled":
        if number != self._settings.bus:
            raise FileNotFoundError(errno.ENOENT, "No such bus")
        self.open_buses += 1
        return self

    def close(self) -> None:
        self.open_buses -= 1

    def write(self, address: int, message: bytes) -> None:
        with self._lock:
            controller = self._controller
            if controller is None or address != self._settings.addresses[0]:
                raise OSError(errno.EIO, "No answer")
            before = controller.look()
            if message[0] & 0x40:
                controller.take_pixels(message[1:])
            else:
                controller.take_commands(message[1:])
            changed = controller.look() != before
        if changed:
            self._on_change()

    def image(self) -> "Image":
        from PIL import Image

        with self._lock:
            look = self._controller and self._controller.look()
        if not look:
            return Image.new("1", (WIDTH, HEIGHT))
        memory, mirrored, upside_down, inverted, _ = look
        # A byte is eight pixels of one column, lowest bit on top: a row of the transposed picture.
        columns = b"".join(memory[column::WIDTH] for column in range(WIDTH))
        image = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;IR" if inverted else "1;R")
        image = image.transpose(Image.Transpose.TRANSPOSE)
        if mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if upside_down else image


class _Controller:
    """An SSD1306, SSD1309 or SH1106, as it is after power-on."""

    def __init__(self, kind: str) -> None:
        self.contrast = 0x7F
        self._arguments = _ARGUMENTS if kind == "sh1106" else _SSD_ARGUMENTS
        self._margin = 2 if kind == "sh1106" else 0  # Its memory is wider than its glass.
        self._columns = WIDTH + 2 * self._margin
        self._memory = [bytearray(b"\x5a\xc3" * (self._columns // 2)) for _ in range(PAGES)]
        self._powered = kind != "ssd1306"  # That one needs its charge pump switched on.
        self._on = self._inverted = self._wraps = False
        self._mirrored = self._upside_down = True  # Modules are wired the other way round.
        self._column = self._page = 0
        self._column_range, self._page_range = (0, self._columns - 1), (0, PAGES - 1)
        self._command = bytearray()

    def look(self) -> tuple[bytes, bool, bool, bool, int] | None:
        """All that decides what is seen, or None when it is dark."""
        if not (self._on and self._powered):
            return None
        memory = b"".join(page[self._margin : self._margin + WIDTH] for page in self._memory)
        return memory, self._mirrored, self._upside_down, self._inverted, self.contrast

    def take_commands(self, data: bytes) -> None:
        for byte in data:
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                self._obey(*self._command)
                self._command.clear()

    def take_pixels(self, data: bytes) -> None:
        first, last = self._column_range if self._wraps else (0, self._columns - 1)
        while data:
            if self._column > last:
                self._column = first
            run, data = data[: last + 1 - self._column], data[last + 1 - self._column :]
            self._memory[self._page][self._column : self._column + len(run)] = run
            self._column += len(run)
            if self._column > last and self._wraps:
                top, bottom = self._page_range
                self._page = top if self._page >= bottom else self._page + 1

    def _obey(self, command: int, *values: int) -> None:
        match command, values:
            case 0x20, (mode,):
                self._wraps = mode == 0
            case 0x21, (first, last):
                self._column_range = (first & 0x7F, max(first & 0x7F, last & 0x7F))
                self._column = first & 0x7F
            case 0x22, (top, bottom):
                self._page_range, self._page = (top & 7, bottom & 7), top & 7
            case 0x81, (level,):
                self.contrast = level
            case 0x8D, (pump,):
                self._powered |= bool(pump & 4)
            case 0xA0 | 0xA1, _:
                self._mirrored = command == 0xA0
            case 0xA6 | 0xA7, _:
                self._inverted = command == 0xA7
            case 0xAE | 0xAF, _:
                self._on = command == 0xAF
            case 0xC0 | 0xC8, _:
                self._upside_down = command == 0xC0
            case _ if command < 0x10:
                self._column = self._column & 0xF0 | command
            case _ if command < 0x20:
                self._column = self._column & 0x0F | (command & 0x0F) << 4
            case _ if 0xB0 <= command < 0xB0 + PAGES:
                self._page = command & 7
