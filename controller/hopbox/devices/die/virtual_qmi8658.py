"""The registers of the matrix die's accelerometer, and a hand that shakes it.

The tests also run this file under MicroPython, so it imports nothing of Hopbox's.
"""

import errno
import math
import struct

TYPE_CHECKING = False  # MicroPython has no `typing`.
if TYPE_CHECKING:
    from collections.abc import Iterator

STEP_MS = 2  # between two points of a trace

_WHO_AM_I, _CTRL1, _CTRL2, _CTRL5, _CTRL7, _STATUS0, _AX_L = 0, 2, 3, 6, 8, 0x2E, 0x35
_AUTO_INCREMENT, _BIG_ENDIAN, _CLOCK_OFF = 0x40, 0x20, 0x01  # bits of CTRL1
_HERTZ = {3: 1000, 4: 500, 5: 250, 6: 125, 7: 62.5, 8: 31.25}  # with the gyroscope off
_BANDWIDTHS = (0.0266, 0.0363, 0.0539, 0.1337)  # of the low-pass filter, as shares of that rate


class Qmi8658:
    """It is also the bus that it is on, with the two calls of MicroPython's `I2C`."""

    address = 0x6B

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._registers = bytearray(128)
        self._registers[_WHO_AM_I], self._registers[_CTRL1] = 0x05, _BIG_ENDIAN
        self._filtered = [0.0, 0.0, 1.0]
        self._since_sample = 0.0

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        places = self._places(address, register, count)
        data = bytes(self._registers[place] for place in places)
        if _AX_L + 5 in places:
            self._registers[_STATUS0] = 0
        return data

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        for index, place in enumerate(self._places(address, register, len(data))):
            if _CTRL1 <= place <= _CTRL7:
                self._registers[place] = data[index]

    def feel(self, g: tuple[float, float, float], ms: int = STEP_MS) -> bool:
        """Time passes under this acceleration. True if a new sample is then in the registers."""
        registers = self._registers
        hertz = _HERTZ.get(registers[_CTRL2] & 0x0F)
        if not hertz or not registers[_CTRL7] & 1 or registers[_CTRL1] & _CLOCK_OFF:
            return False
        share = 1.0
        if registers[_CTRL5] & 1:
            bandwidth = hertz * _BANDWIDTHS[registers[_CTRL5] >> 1 & 3]
            share -= math.exp(-2 * math.pi * bandwidth * ms / 1000)
        for axis in range(3):
            self._filtered[axis] += (g[axis] - self._filtered[axis]) * share
        self._since_sample += ms
        if self._since_sample < 1000 / hertz:
            return False
        self._since_sample %= 1000 / hertz
        one_g = 16384 >> (registers[_CTRL2] >> 4 & 3)
        counts = [max(-32768, min(32767, round(axis * one_g))) for axis in self._filtered]
        layout = ">3h" if registers[_CTRL1] & _BIG_ENDIAN else "<3h"
        registers[_AX_L : _AX_L + 6] = struct.pack(layout, *counts)
        registers[_STATUS0] = 1
        return True

    def _places(self, address: int, register: int, count: int) -> list[int]:
        if address != self.address:
            raise OSError(errno.EIO)
        step = 1 if self._registers[_CTRL1] & _AUTO_INCREMENT else 0
        return [register + step * index for index in range(count)]


def shake(hertz: float = 4, g: float = 2, ms: int = 750) -> "Iterator[tuple[float, float, float]]":
    """A trace: the die lies still for half a second, and is then swung from side to side."""
    for at in range(-500, ms, STEP_MS):
        swing = g * math.sin(2 * math.pi * hertz * max(at, 0) / 1000)
        yield 0.8 * swing, 0.6 * swing, 1.0
