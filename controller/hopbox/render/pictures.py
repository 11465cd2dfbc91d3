"""The picture of each animal and island, and where the fonts are.

The pictures are Material Design Icons. The OLED, the pages and the printed kit share them, so
that a child finds the same volcano on the floor, in the passport and on the screen.
"""

from importlib.util import find_spec
from pathlib import Path

from hopbox.common.icons import Icon
from hopbox.people.animals import ANIMALS as KEY_ANIMALS
from hopbox.people.animals import LOOKS

ANIMALS = {name: LOOKS[name].icon for name in KEY_ANIMALS}  # in the order of keys 1 to 6


AIRPORT = Icon("airplane", 0xF001D)
ISLAND = Icon("island", 0xF104F)
PASSPORT = Icon("passport", 0xF07E3)
STAMP = Icon("stamper", 0xF0D39)
TROPHY = Icon("trophy", 0xF0538)
HOURGLASS = Icon("timer-sand", 0xF051F)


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
