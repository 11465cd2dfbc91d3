"""Hop to It on the OLED."""

from hopbox.games.hop_to_it.oled import menus, row  # noqa: F401
