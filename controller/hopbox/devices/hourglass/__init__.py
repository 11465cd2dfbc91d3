"""The hourglass: a tilt switch that is turned over, or a button."""

from hopbox.devices.pins import wired as in_use

__all__ = ["in_use"]
