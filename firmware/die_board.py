"""Joins the die's logic to the board's lights and sensor, USB port, clock and random source."""

import os
import select
import sys
import time
from binascii import hexlify

import die_matrix
import machine
import micropython
from die_logic import Die
from die_soldered import Soldered

WATCHDOG_MS = 4000  # Well above the 500 ms for which a USB write can stall.
NAP_MS = 10
BYTES_A_STEP = 256  # A flood must not keep the lights and the watchdog waiting.


class Board:
    def __init__(self):
        self.now = 0  # Milliseconds since the start; unlike ticks_ms, it never wraps.
        self.body = die_matrix.find() or Soldered()
        self._ticks = time.ticks_ms()
        self._lit = 0
        self._port = select.poll()
        self._port.register(sys.stdin, select.POLLIN)
        boot = hexlify(os.urandom(4)).decode()
        self.die = Die(boot, lambda: os.urandom(1)[0], sys.stdout.buffer.write)

    def run(self):
        """Be a die until the box asks for an update."""
        micropython.kbd_intr(-1)  # Otherwise a stray byte 0x03 would stop the program.
        try:
            self.step()  # Firmware that fails at once stays at the prompt, ready to be replaced.
            watchdog = machine.WDT(timeout=WATCHDOG_MS)
            while not self.die.updating:
                watchdog.feed()
                self._port.poll(NAP_MS)
                self.step()
        finally:
            micropython.kbd_intr(3)

    def step(self):
        ticks = time.ticks_ms()
        self.now += time.ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        for _ in range(BYTES_A_STEP):
            byte = sys.stdin.buffer.read(1) if self._port.poll(0) else None
            if not byte:
                break
            self.die.receive(byte[0], self.now)
        if self.body.shaken():
            self.die.shaken(self.now)
        self.die.tick(self.now)
        if self.die.tumble.lit != self._lit:
            self._lit = self.die.tumble.lit
            self.body.show(self._lit)
