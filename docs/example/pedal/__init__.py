"""A foot pedal that presses GO: a switch between a pin and ground."""

from hopbox.devices.pins import wired as in_use

__all__ = ["in_use"]
