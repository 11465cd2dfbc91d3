"""Stands in for `machine` under MicroPython's Unix port.

Lights go to stderr, as `pin NUMBER LEVEL` or `leds HOW_MANY_ARE_LIT`. To move the die, make a file
called shake, knock or carry in the folder above the board's own. It goes when the movement ends.
"""

import os
import sys
import time

MATRIX = sys.argv[1:] == ["matrix"]
NAME = "Raspberry Pi Pico2 with RP2350" if MATRIX else "Raspberry Pi Pico with RP2040"

watchdogs = []
_handlers = []

if MATRIX:
    sys.path.append(__file__.rsplit("/", 1)[0] + "/../../../controller/hopbox/devices/die")
    import traces
    import virtual_qmi8658

    _chip = virtual_qmi8658.Qmi8658()
    _TRACES = {"shake": virtual_qmi8658.shake, "knock": traces.knock, "carry": traces.carry}


class Pin:
    IN, OUT, PULL_UP, IRQ_FALLING = 0, 1, 1, 4

    def __init__(self, number, mode=None, pull=0, value=0):
        assert not (MATRIX and number in (6, 7) and mode == Pin.OUT), "that is the chip's bus"
        self.number = number

    def value(self, level):
        sys.stderr.write(f"pin {self.number} {level}\n")

    def irq(self, handler, trigger):
        _handlers.append(lambda: handler(self))


def I2C(bus, *, sda, scl, freq):
    assert (bus, sda.number, scl.number) == (1, 6, 7) and freq <= 400_000
    return _chip


def bitstream(pin, encoding, timing, leds):
    assert (pin.number, encoding, len(timing), len(leds)) == (25, 0, 4, 64 * 3)
    sys.stderr.write(f"leds {sum(any(leds[at : at + 3]) for at in range(0, len(leds), 3))}\n")


class WDT:
    def __init__(self, timeout):
        assert timeout <= 8388, "longer than the RP2040 can count"
        watchdogs.append(self)
        self._hand = _swing_the_chip() if MATRIX else _rattle_the_switch()

    def feed(self):
        """The Unix port has no interrupts, so this is where a test's hand comes in."""
        next(self._hand)


def _swing_the_chip():
    """Makes one sample for each turn of the firmware's loop, however slow the computer is."""
    while True:
        for name in os.listdir(".."):  # noqa: PTH208
            if name in _TRACES:
                for g in _TRACES[name]():
                    if _chip.feel(g):
                        yield
                os.remove("../" + name)  # noqa: PTH107
        _chip.feel((0, 0, 1), 16)
        yield


def _rattle_the_switch():
    while True:
        if "shake" in os.listdir(".."):  # noqa: PTH208
            for gap in (450, 70, 70, 70, 70):
                time.sleep_ms(gap)
                for handler in _handlers:
                    handler()
            os.remove("../shake")  # noqa: PTH107
        yield


def reset():
    sys.exit(0)
