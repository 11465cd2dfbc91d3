"""The kit's colours. Islands and animals have the same ones on the pages."""

from hopbox.floor.places import ISLAND_COLOURS
from hopbox.people.animals import LOOKS

INK = "#17324d"
FAINT = "#5c7187"
WHITE = "#ffffff"
SEA = "#1fa9d6"
SAND = "#ffe7a8"
SUN = "#ffc93c"
ORANGE = "#ff8c2e"
RED = "#e8403a"
PINK = "#ff8fb5"
GREEN = "#3cb043"
BROWN = "#a5683a"
PURPLE = "#8c62d9"
BLUE = "#3b82e0"
GREY = "#8d99a8"
GO = "#14793f"
STOP = "#bf2f26"

ISLANDS = ISLAND_COLOURS
ANIMALS = tuple(look.colour for look in LOOKS.values())


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white. Large areas are tints, which spares a home printer's ink."""
    parts = (round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:]))
    return "#" + bytes(parts).hex()
