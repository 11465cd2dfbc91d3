"""`hopbox run`, entered as the command is. Only the pins and the I2C device file are stand-ins."""

import os
import sys
import time
from pathlib import Path

from gpiozero.pins.mock import MockFactory, MockPWMPin

from benchmarks.programs import finger
from hopbox import cli
from hopbox.devices.display import bus as oled
from hopbox.devices.pins import backend
from hopbox.devices.usb import kernel
from hopbox.engine.messages import Press
from hopbox.system.commands import run

SECONDS_A_BYTE = 9 / 400_000  # on the I2C wire


class Pin(MockPWMPin):
    marker = None

    def _set_state(self, value):
        if self.marker:
            finger.mark("light")
            finger.mark(self.marker)
        super()._set_state(value)


class Bus(oled.LinuxBus):
    """Makes each message as the real one does, and takes as long as the wire would."""

    def __init__(self, number):
        import smbus2

        self._message = smbus2.i2c_msg.write

    def write(self, address, message):
        self._message(address, message)
        time.sleep(len(message) * SECONDS_A_BYTE)
        if message.startswith(oled.PIXELS):
            finger.mark("frame")

    def close(self):
        pass


class Daemon(run.Daemon):
    """Notes when the markers are given the scene that a press led to, which follows the save."""

    def __init__(self, loop, settings, *more, **options):
        super().__init__(loop, settings, *more, **options)
        made = {int(info.name.removeprefix("GPIO")): pin for info, pin in pins.pins.items()}
        for number in settings.pins.islands + settings.pins.airport:
            made[number].marker = "skip-1" if number == settings.pins.airport[-1] else "other"
        keys = {key: made[number] for key, number in settings.pins.buttons().items()}
        show, moment = self._stage.lights.show, self.scene.moment.id

        def show_and_note(frame):
            nonlocal moment
            show(frame)
            if moment != self.scene.moment.id:
                moment = self.scene.moment.id
                finger.mark("result")
                finger.mark(type(self.scene.moment.event).__name__)

        def note_the_scene():
            finger.mark(self.scene.mode)
            finger.mark(f"{self.scene.die}-die")

        def edge(key, down):
            keys[key].drive_low() if down else keys[key].drive_high()

        def commit_and_note(*what):
            finger.mark("saving")
            commit(*what)
            finger.mark("saved")

        commit, self._store.commit = self._store.commit, commit_and_note
        self._stage.lights.show = show_and_note
        self.watch(note_the_scene)
        loop.call_soon(finger.start, edge)

    def _emit(self, given, at=None):
        if isinstance(given, Press):
            finger.mark("filtered")  # The noise filter has just let it through.
        super()._emit(given, at)


pins = MockFactory(pin_class=Pin)
backend.open_pins = lambda _: pins
oled.LinuxBus = Bus
kernel.FOLDER = Path(os.devnull)  # This computer's own keyboard is no part of the box.
run.Daemon = Daemon
sys.exit(cli.main(["run", *sys.argv[1:]]))
