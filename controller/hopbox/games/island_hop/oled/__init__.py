"""Island Hop on the OLED."""

from hopbox.games.island_hop.oled import islands, passports, rolls  # noqa: F401
