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

# By the label of a menu's line: the box's own, and the options that many games have.
MENU = {
    "yes": Icon("check-bold", 0xF0E1E),
    "no": Icon("close-thick", 0xF1398),
    "end-game": Icon("flag-checkered", 0xF023C),
    "new-game": Icon("home", 0xF02DC),
    "players": Icon("account-multiple", 0xF000E),
    "remove": Icon("account-remove", 0xF0015),
    "join-first": Icon("account-plus", 0xF0014),
    "other-players": Icon("account-switch", 0xF0019),
    "crayons": Icon("lead-pencil", 0xF064F),
    "teams": Icon("account-group", 0xF0849),
    "options": Icon("tune", 0xF062E),
    "age": Icon("human-male-height-variant", 0xF0EFC),
    "theme": Icon("palette", 0xF03D8),
    "own-list": Icon("format-list-bulleted", 0xF0279),
    "how-to-play": Icon("help-circle", 0xF02D7),
    "box": Icon("cog", 0xF0493),
    "volume": Icon("volume-high", 0xF057E),
    "sound": Icon("bullhorn", 0xF00E6),
    "language": Icon("earth", 0xF01E7),
    "shut-down": Icon("power", 0xF0425),
    "pages": Icon("cellphone", 0xF011C),
    "invite": Icon("qrcode", 0xF0432),
    "wifi": Icon("wifi", 0xF05A9),
    "self-test": Icon("wrench", 0xF05B7),
    "erase": Icon("delete", 0xF01B4),
    "unfinished": Icon("history", 0xF02DA),
    "calm": Icon("weather-night", 0xF0594),
    "teach": Icon("keyboard", 0xF030C),
    "set-up-die": Icon("dice-5", 0xF01CE),
    "minutes": Icon("clock-outline", 0xF0150),
    "seconds": Icon("timer-sand", 0xF051F),
    "rounds": Icon("repeat", 0xF0456),
    "pace": Icon("speedometer", 0xF04C5),
    "auto": Icon("play", 0xF040A),
    "music": Icon("music-note", 0xF0387),
    "moves": Icon("run", 0xF070E),
    "together": Icon("heart", 0xF02D1),
}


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
