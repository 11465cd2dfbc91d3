"""The real driver and the real firmware on a fake clock, joined by a wire that a test can spoil."""

import random

from hopbox.devices.die import settings
from hopbox.devices.die.connection import Connection
from tests.die.soldered_pico import SolderedPico
from tests.fake_clock import FakeLoop

LATENCY = 0.002


def sound(line):
    """A fault turns a line into (delay, bytes) pieces; this one is no fault."""
    return [(LATENCY, line)]


def cut(line):
    return []


class Wire:
    """Plays both the driver's `Ports` and its `Port`."""

    def __init__(self, seed=0):
        self.loop = FakeLoop()
        self.up = self.down = sound  # To the box, and to the die.
        self.echo = False
        self.sent, self.shakes, self.links = [], [], []
        self.draws = []  # (the die's order or None, the face), as the random source gave them
        self.opens = self.closes = self.looks = 0
        self._random = random.Random(seed)
        self._on_data = self._timer = None
        self.pico = SolderedPico(self._from_die, self._urandom, self.loop.time)
        self.die = Connection(
            self.loop,
            settings.Die(),
            lambda token, face: self.shakes.append((token, face)),
            self.links.append,
            ports=self,
        )

    def plug(self, plugged):
        self.pico.power(plugged)
        if not plugged and self._on_data:
            self._on_data(b"")

    def reset(self):
        """A restart that the port does not notice, as with a die behind a USB serial adapter."""
        if self.pico.board:
            self.to_box(b"\x00\xffMPY: soft reboot\r\nMicroPython v1.26.0\r\n>>> ")
            self.pico.power(True)

    def shake(self, *gaps):
        if self.pico.board:
            self.pico.step()
            self.pico.shake(*gaps)
            self.to_die(b"")

    def roll(self, wait=0.8):
        task = self.loop.create_task(self.die.roll())
        self.loop.advance(wait)
        return task.result()

    def to_box(self, data):
        if self._on_data and self.pico.board and data:
            self._on_data(data)

    def to_die(self, data):
        if self._timer:
            self._timer.cancel()
        if self.pico.board:
            self.pico.step(data)
            if (wait := self.pico.seconds_to_next_step()) is not None:
                self._timer = self.loop.call_later(wait, self.to_die, b"")

    def names(self):
        self.looks += 1
        return ["wire"] if self.pico.board else []

    def open(self, name):
        self.opens += 1
        return self

    def listen(self, on_data):
        self._on_data = on_data

    def write(self, line):
        self.sent.append(line)
        self._carry(line, self.down, self.to_die, self.to_box)

    def stop_listening(self):
        self._on_data = None

    def close(self):
        self.closes += 1

    def _from_die(self, line):
        self._carry(line, self.up, self.to_box, self.to_die)

    def _carry(self, line, fault, receiver, sender):
        for delay, piece in fault(line):
            self.loop.call_later(delay, receiver, piece)
        if self.echo:
            self.loop.call_later(LATENCY, sender, line)

    def _urandom(self, size):
        data = self._random.randbytes(size)
        if size == 1 and data[0] < 252:
            self.draws.append((self.pico.board.die.order, data[0] % 6 + 1))
        return data
