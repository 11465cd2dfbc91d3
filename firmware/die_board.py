"""Joins the die's logic to the Pico's pins, USB port, clock and random source."""

import os
import select
import sys
import time
from binascii import hexlify

import die_pins
import machine
import micropython
from die_logic import Die
from die_motion import Shaker

WATCHDOG_MS = 4000  # Well above the 500 ms for which a USB write can stall.
NAP_MS = 10
BYTES_A_STEP = 256  # A flood must not keep the lights and the watchdog waiting.


class Board:
    def __init__(self):
        self.now = 0  # Milliseconds since the start; unlike ticks_ms, it never wraps.
        self._ticks = self._edge_ticks = time.ticks_ms()
        self._faces = [machine.Pin(pin, machine.Pin.OUT, value=0) for pin in die_pins.FACES]
        self._lit = 0
        self._shaker = Shaker()
        self._shaken = False
        self._switch = machine.Pin(die_pins.SHAKE, machine.Pin.IN, machine.Pin.PULL_UP)
        # A vibration switch closes for too short a time to be polled.
        self._switch.irq(handler=self._edge, trigger=machine.Pin.IRQ_FALLING)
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
        if self._shaken:
            self._shaken = False
            self.die.shaken(self.now)
        self.die.tick(self.now)
        if self.die.tumble.lit != self._lit:
            if self._lit:
                self._faces[self._lit - 1].value(0)
            self._lit = self.die.tumble.lit
            if self._lit:
                self._faces[self._lit - 1].value(1)

    def _edge(self, _pin):
        ticks = time.ticks_ms()
        if self._shaker.edge(time.ticks_diff(ticks, self._edge_ticks)):
            self._shaken = True
        self._edge_ticks = ticks
