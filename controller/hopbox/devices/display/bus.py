"""What goes over the I2C bus to the OLED, as luma.oled's drivers word it."""

import errno
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from hopbox.devices.display import settings

if TYPE_CHECKING:
    from PIL.Image import Image

# A message's first byte says what the rest is.
COMMANDS, PIXELS = b"\x00", b"\x40"
OFF, ON, NOTHING = COMMANDS + b"\xae", COMMANDS + b"\xaf", COMMANDS + b"\xe3"
DIM = COMMANDS + b"\x81\x01"


class Bus(Protocol):
    def write(self, address: int, message: bytes) -> None:
        """Raises OSError when nothing answers."""

    def close(self) -> None: ...


class LinuxBus:
    def __init__(self, number: int) -> None:
        import smbus2

        self._message = smbus2.i2c_msg.write
        self._bus = smbus2.SMBus()
        try:
            self._bus.open(number)
        except OSError:
            self._bus.close()  # It can fail with the file already open.
            raise

    def write(self, address: int, message: bytes) -> None:
        self._bus.i2c_rdwr(self._message(address, message))

    def close(self) -> None:
        self._bus.close()


def find(bus: Bus, addresses: Sequence[int]) -> int:
    """The first address that acknowledges a message. Raises OSError if none does."""
    *first, last = addresses
    for address in first:
        with suppress(OSError):
            bus.write(address, NOTHING)  # It changes nothing, even between a running box's frames.
            return address
    bus.write(last, NOTHING)
    return last


def why_silent(display: settings.Display, error: OSError) -> tuple[str, str]:
    """What is wrong when `find` fails, and the fix."""
    bus = f"/dev/i2c-{display.bus}"
    if error.errno == errno.ETIMEDOUT:
        return f"Something holds {bus} low.", "Check that the OLED has power and is not reversed."
    where = " or ".join(f"{address:#04x}" for address in display.addresses)
    return f"No OLED answers at {where} on {bus}.", (
        "Check its four wires: 3.3 V, ground, SDA on header pin 3 and SCL on header pin 5. Many "
        "2.42-inch modules never acknowledge, so the Pi stops sending: bridge their diode D2 with "
        "solder, or use the build guide's OLED."
    )


class Driver:
    """luma's driver, made once and writing to a list.

    Each one that is made leaves an exit hook and 324 KB behind, so a display that comes back is
    sent the recorded set-up, never a new driver's.
    """

    def __init__(self, display: settings.Display) -> None:
        from luma.oled import device

        self._tape = _Tape()
        self._luma = getattr(device, display.driver)(self._tape, rotate=display.rotation // 90)
        set_up, self.bright, *_ = self._tape.take()
        # luma starts by switching off, which would make a working display blink.
        self.set_up = COMMANDS + set_up.removeprefix(OFF)

    def frame(self, image: "Image") -> list[bytes]:
        self._luma.display(image)
        return self._tape.take()

    def close(self) -> None:
        vars(self._luma).clear()  # The exit hook holds on to it for good, and ignores errors.


class _Tape:
    """Takes the place of luma's serial interface."""

    def __init__(self) -> None:
        self._messages: list[bytes] = []

    def command(self, *command: int) -> None:
        self._messages.append(COMMANDS + bytes(command))

    def data(self, data: Sequence[int]) -> None:
        self._messages.append(PIXELS + bytes(data))

    def take(self) -> list[bytes]:
        messages, self._messages = self._messages, []
        return messages
