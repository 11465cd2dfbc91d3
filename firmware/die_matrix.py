"""The ready-made die: Waveshare's RP2350-Matrix, with 8 x 8 LEDs and a QMI8658 accelerometer."""

import os
import struct
import time

import machine
from die_motion import Swings

LED_PIN, SDA, SCL = 25, 6, 7
LED_TIMING = (400, 850, 800, 450)  # nanoseconds high and low for a 0, and then for a 1

# A pip is 2 x 2 LEDs. These are its places on a grid of 3 x 3, counted in reading order.
PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
# Red, green and blue, out of 255. They are dim, as the die runs from USB and lies in a hand.
COLOURS = (None, (30, 4, 2), (24, 12, 0), (18, 18, 0), (0, 32, 4), (0, 14, 22), (18, 0, 18))

ADDRESSES = (0x6B, 0x6A)  # The chip has one or the other, by how a pin of it is wired.
WHO_AM_I, QMI8658 = 0x00, b"\x05"
STATUS, ACCELERATION = 0x2E, 0x35
SET_UP = (
    (0x02, b"\x40"),  # Several registers can be read at once, low byte first.
    (0x03, b"\x27"),  # It measures up to 8 g, 62.5 times a second.
    (0x06, b"\x07"),  # It filters out what is faster than 8 Hz, such as a knock.
    (0x08, b"\x01"),  # The accelerometer is on, and the gyroscope is off.
)
ONE_G = 4096
SAMPLE_MS = 16
START_MS = 2000  # The chip may be slower to start than MicroPython.
SILENT_MS = 1000


def find():
    """The matrix, or None on any other board."""
    if "RP2350" not in os.uname().machine:
        return None
    bus = machine.I2C(1, sda=machine.Pin(SDA), scl=machine.Pin(SCL), freq=100_000)
    began = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), began) < START_MS:
        for address in ADDRESSES:
            try:
                if bus.readfrom_mem(address, WHO_AM_I, 1) == QMI8658:
                    return Matrix(bus, address)
            except OSError:
                pass
        time.sleep_ms(20)
    return None


def picture(face):
    """Three bytes for each LED, row by row."""
    leds = bytearray(8 * 8 * 3)
    for pip in PIPS[face]:
        corner = pip // 3 * 3 * 8 + pip % 3 * 3
        for led in (corner, corner + 1, corner + 8, corner + 9):
            leds[led * 3 : led * 3 + 3] = bytes(COLOURS[face])
    return leds


class Matrix:
    def __init__(self, bus, address):
        self._bus = bus
        self._address = address
        self._swings = Swings(SAMPLE_MS)
        self._leds = machine.Pin(LED_PIN, machine.Pin.OUT, value=0)
        self._set_up()
        self.show(0)  # The LEDs keep their picture through a restart.

    def show(self, face):
        machine.bitstream(self._leds, 0, LED_TIMING, picture(face))

    def shaken(self):
        """Call it more often than the chip measures."""
        try:
            if self._bus.readfrom_mem(self._address, STATUS, 1)[0] & 1:
                self._heard = time.ticks_ms()
                sample = self._bus.readfrom_mem(self._address, ACCELERATION, 6)
                return self._swings.feel([axis / ONE_G for axis in struct.unpack("<3h", sample)])
            if not 0 <= time.ticks_diff(time.ticks_ms(), self._heard) < SILENT_MS:
                self._set_up()  # A dip in the power has reset the chip.
        except OSError:
            pass  # With a broken accelerometer, the die still rolls when GO is pressed.
        return False

    def _set_up(self):
        self._heard = time.ticks_ms()
        for register, value in SET_UP:
            self._bus.writeto_mem(self._address, register, value)
