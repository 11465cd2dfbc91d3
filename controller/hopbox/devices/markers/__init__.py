"""The thirteen wired floor markers: ten islands, then Skip 3, Skip 2 and Skip 1."""

from hopbox.devices.pins import wired as in_use

__all__ = ["in_use"]
