"""Stands in for a Pico's `machine` under MicroPython's Unix port. Pin changes go to stderr."""

import os
import sys
import time

watchdogs = []
_handlers = []


class Pin:
    IN, OUT, PULL_UP, IRQ_FALLING = 0, 1, 1, 4

    def __init__(self, number, mode, pull=0, value=0):
        self._number = number

    def value(self, level):
        sys.stderr.write(f"pin {self._number} {level}\n")

    def irq(self, handler, trigger):
        _handlers.append(lambda: handler(self))


class WDT:
    def __init__(self, timeout):
        assert timeout <= 8388, "longer than the RP2040 can count"
        watchdogs.append(self)

    def feed(self):
        """The Unix port has no interrupts, so this is where a test's hand comes in."""
        try:
            os.remove("../shake")  # noqa: PTH107
        except OSError:
            return
        for gap in (450, 70, 70, 70, 70):
            time.sleep_ms(gap)
            for handler in _handlers:
                handler()


def reset():
    sys.exit(0)
