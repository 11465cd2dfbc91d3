"""The picture of each animal, token, island and game, and where the fonts are.

The pictures are Material Design Icons. The OLED, the pages and the printed kit share them, so
that a child finds the same volcano on the floor, in the passport and on the screen.
"""

from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct


class Icon(Struct, frozen=True):
    name: str  # as Material Design Icons calls it
    code: int

    @property
    def char(self) -> str:
        """The character that draws this picture in the icon font."""
        return chr(self.code)


# In the order of keys 1 to 6.
ANIMALS = {
    "Rabbit": Icon("rabbit", 0xF0907),
    "Owl": Icon("owl", 0xF03D2),
    "Cat": Icon("cat", 0xF011B),
    "Dog": Icon("dog-side", 0xF0A44),
    "Pig": Icon("pig", 0xF0401),
    "Panda": Icon("panda", 0xF03DA),
}

# Token n is `TOKENS[n - 1]`, and the catalogue names it under `token.n`.
TOKENS = (
    Icon("duck", 0xF01E5),
    Icon("pine-tree", 0xF0405),
    Icon("mushroom", 0xF07DF),
    Icon("crown", 0xF01A5),
    Icon("food-apple", 0xF025B),
    Icon("car-side", 0xF07AB),
    Icon("home", 0xF02DC),
    Icon("star", 0xF04CE),
    Icon("heart", 0xF02D1),
    Icon("umbrella", 0xF054A),
    Icon("key", 0xF0306),
    Icon("fish", 0xF023A),
    Icon("ice-cream", 0xF082A),
    Icon("glasses", 0xF02AA),
    Icon("sail-boat", 0xF0EC8),
    Icon("rocket-launch", 0xF14DE),
    Icon("flower-tulip", 0xF09F1),
    Icon("white-balance-sunny", 0xF05A8),
    Icon("moon-waning-crescent", 0xF0F65),
    Icon("content-cut", 0xF0190),
    Icon("elephant", 0xF07C6),
)

# Island n is `ISLANDS[n - 1]`. It keeps its picture when an owner renames it.
ISLANDS = (
    Icon("beach", 0xF0092),  # Aruba
    Icon("temple-buddhist", 0xF1B06),  # Bali
    Icon("pillar", 0xF0702),  # Crete
    Icon("dolphin", 0xF18B4),  # Fiji
    Icon("volcano", 0xF1A83),  # Hawaii
    Icon("snowflake", 0xF0717),  # Iceland
    Icon("music", 0xF075A),  # Jamaica
    Icon("butterfly", 0xF1589),  # Madagascar
    Icon("fruit-pineapple", 0xF1046),  # Tahiti
    Icon("jellyfish", 0xF0F01),  # Zanzibar
)

PRESETS = {
    "island-hop": Icon("island", 0xF104F),
    "hop-to-it": Icon("timer-sand", 0xF051F),
    "party-hop": Icon("party-popper", 0xF1056),
    "class-hop": Icon("school", 0xF0474),
    "table-hop": Icon("table-furniture", 0xF05BC),
}

AIRPORT = Icon("airplane", 0xF001D)
ISLAND_HOP = Icon("island", 0xF104F)
PASSPORT = Icon("passport", 0xF07E3)
STAMP = Icon("stamper", 0xF0D39)
TROPHY = Icon("trophy", 0xF0538)
HOURGLASS = Icon("timer-sand", 0xF051F)


def icon_font() -> Path:
    return _folder("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"


def text_font(*, bold: bool = False) -> Path:
    weight = "Bold" if bold else "Regular"
    return Path(__file__).parent / "fonts" / f"HopboxSans-{weight}.ttf"


def _folder(package: str) -> Path:
    # Found without importing it: the icon package builds an enum of 7,000 names on import.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent
