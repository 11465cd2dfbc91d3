"""The panel's nine keys."""

from hopbox.devices.pins import wired as in_use

__all__ = ["in_use"]
