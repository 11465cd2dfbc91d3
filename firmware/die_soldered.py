"""The soldered die: a Pico with one pin for each face, and a vibration switch."""

import time

import die_pins
import machine
from die_motion import Shaker


class Soldered:
    def __init__(self):
        self._faces = [machine.Pin(pin, machine.Pin.OUT, value=0) for pin in die_pins.FACES]
        self._lit = 0
        self._shaker = Shaker()
        self._shaken = False
        self._edge_ticks = time.ticks_ms()
        self._switch = machine.Pin(die_pins.SHAKE, machine.Pin.IN, machine.Pin.PULL_UP)
        # A vibration switch closes for too short a time to be polled.
        self._switch.irq(handler=self._edge, trigger=machine.Pin.IRQ_FALLING)

    def show(self, face):
        if self._lit:
            self._faces[self._lit - 1].value(0)
        self._lit = face
        if face:
            self._faces[face - 1].value(1)

    def shaken(self):
        if not self._shaken:
            return False
        self._shaken = False
        return True

    def _edge(self, _pin):
        ticks = time.ticks_ms()
        if self._shaker.jolt(time.ticks_diff(ticks, self._edge_ticks)):
            self._shaken = True
        self._edge_ticks = ticks
