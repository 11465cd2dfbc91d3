"""The electronic die, on a serial port that may come and go at any moment."""

from hopbox.devices.die.driver import Die
from hopbox.devices.die.probe import find_die

__all__ = ["Die", "find_die"]
