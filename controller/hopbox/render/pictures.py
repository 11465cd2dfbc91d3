"""The picture of each animal and island, and where the fonts are.

The pictures are Material Design Icons. The OLED, the pages and the printed kit share them, so
that a child finds the same volcano on the floor, in the passport and on the screen.
"""

import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from hopbox.scene import ANIMALS as KEY_ANIMALS
from hopbox.scene import Icon, Scene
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


# What the icon font lacks is drawn by tools/draw_pictures.py, into a font of our own.
DRAWN = {
    name: Icon(name, 0x100000 + place)
    for place, name in enumerate(
        ("mercury", "venus", "mars", "jupiter", "saturn", "uranus", "neptune")
    )
}


def of_island(scene: Scene, number: int) -> Icon:
    return scene.theme.islands[number - 1].icon if scene.theme else ISLANDS[number - 1]


def find(name: str) -> Icon | None:
    """The usual islands' pictures are found without reading the list of all 7,000."""
    usual = next((icon for icon in ISLANDS if icon.name == name), None)
    return usual or (Icon(name, every_code()[name]) if name in every_code() else None)


@lru_cache(maxsize=1)
def every_code() -> dict[str, int]:
    """By the pictures' names. Importing the package would keep 7,000 objects."""
    source = (icon_font().parents[1] / "mdi7.py").read_text(encoding="utf-8")
    found = re.findall(r'^ +_?(\w+?)_? = "\\U(\w{8})"', source, re.MULTILINE)
    codes = {name.replace("_", "-"): int(code, 16) for name, code in found}
    return codes | {name: icon.code for name, icon in DRAWN.items()}


def is_drawn(icon: Icon) -> bool:
    return DRAWN.get(icon.name) == icon


def drawn_font() -> Path:
    return Path(__file__).parent / "fonts" / "HopboxPictures.ttf"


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
