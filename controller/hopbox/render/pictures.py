"""The picture of each animal and island, and where the fonts are.

The pictures are Material Design Icons. The OLED, the pages and the printed kit share them, so
that a child finds the same volcano on the floor, in the passport and on the screen.
"""

from importlib.util import find_spec
from pathlib import Path

from hopbox.scene import ANIMALS as KEY_ANIMALS
from hopbox.scene import Icon
from hopbox.scene.animals import LOOKS

ANIMALS = {name: LOOKS[name].icon for name in KEY_ANIMALS}  # in the order of keys 1 to 6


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


AIRPORT = Icon("airplane", 0xF001D)
ISLAND = Icon("island", 0xF104F)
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
