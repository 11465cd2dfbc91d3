"""One pin a marker. A marker has one colour of its own, so any colour but black lights it."""

import logging
from collections.abc import Iterator
from typing import Any

from gpiozero import OutputDevice

from hopbox.common.errors import HopboxError
from hopbox.devices.device import Device
from hopbox.devices.pins.backend import Factory, claim
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.scene import Fault
from hopbox.render.lights import BLACK, DARK_FRAME, Colours
from hopbox.settings import NO_PIN, Pins

log = logging.getLogger(__name__)


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield Markers(setup.pins, setup.settings.pins)


def lights_out(setup: DeviceSetup) -> None:
    """For `hopbox run --markers-off`: a pin keeps its level after a crash."""
    Markers(setup.pins, setup.settings.pins).close()


class Markers(Device):
    """A marker whose pin cannot be had is left out."""

    name = "markers"

    def __init__(self, factory: Factory, pins: Pins) -> None:
        self._shown = DARK_FRAME
        self._outputs: list[Any] = []
        self._pins: list[tuple[int, Any]] = []  # each with its place in a frame
        problems = []
        for place, pin in enumerate(pins.islands + pins.airport):
            try:
                if pin != NO_PIN:
                    self._outputs.append(claim(OutputDevice, factory, pin))
                    self._pins.append((place, self._outputs[-1].pin))
            except HopboxError as error:
                log.warning("%s", error)
                problems.append(str(error))
        if problems:
            self.failing("\n".join(problems), Fault("pin"))

    def light(self, frame: Colours) -> None:
        shown, self._shown = self._shown, frame
        for place, pin in self._pins:
            if frame[place] != shown[place]:
                pin.state = frame[place] != BLACK

    def close(self) -> None:
        self._pins.clear()
        while self._outputs:
            output = self._outputs.pop()
            output.off()  # A pin that is only let go can keep its level.
            output.close()
