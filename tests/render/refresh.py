"""Redraws what is kept as files: `python -m tests.render.refresh`. Look before you commit.

That is the OLED's traced icons, the reference pictures, and the sheets in the manual.
"""

import sys
from pathlib import Path

from PIL import Image

from hopbox.engine.host import host_of
from hopbox.engine.state import Line
from hopbox.floor.moves import PICTURES
from hopbox.games import installed
from hopbox.games.hop_to_it.pictures import TOKENS
from hopbox.people.animals import LOOKS
from hopbox.render import oled, pictures
from hopbox.render.oled import font, icons, menus
from hopbox.themes.shipped import Shipped
from hopbox.themes.theme import ISLAND_PICTURES
from tests.render.gallery import INVITATION, PRESETS, SHEETS, secret, shots

for each in installed().values():
    host_of(each)  # which brings in its lines of the menus

REFERENCES = Path(__file__).with_name("references")
MANUAL = Path(__file__).parents[2] / "docs" / "pictures"
REFERENCE_LANGUAGES = ("en", "es")

IN_MENUS = (
    *pictures.MENU.values(),
    *ISLAND_PICTURES,
    *PRESETS.values(),
    *(look.icon for look in LOOKS.values()),
    *(icon for game in installed().values() for icon in game.option_icons.values()),
    *(
        line.icon
        for name, module in sys.modules.items()
        if name.startswith(("hopbox.games.", "hopbox.floor."))
        for line in vars(module).values()
        if isinstance(line, Line) and line.icon
    ),
)
SIZES = (
    (pictures.ANIMALS.values(), (16, 20, 24, 32, 40)),
    ([look.icon for look in LOOKS.values()][6:], (16, 20, 24, 32, 40)),
    (PICTURES.values(), (40,)),
    ([one.icon for one in Shipped("en")["planets"].islands], (16, 24, 32)),
    (TOKENS, (24, 32, 40)),
    (ISLAND_PICTURES, (16, 24, 32)),
    (PRESETS.values(), (20, 24)),
    ((pictures.AIRPORT, pictures.STAMP, pictures.TROPHY, icons.BACK, icons.CROSS), (24,)),
    ((icons.GROUP,), (24,)),
    ((pictures.HOURGLASS, icons.SPEAKER, icons.WIFI), (32,)),
    ((pictures.ISLAND, pictures.TROPHY, icons.BACK, icons.HAND, icons.PLUG), (40,)),
    ((icons.SCALES,), (40,)),
    (IN_MENUS, (menus.PICTURE,)),
    ((pictures.MENU["yes"], pictures.MENU["no"]), (32,)),
)
TRACED = {(icon, size) for group, sizes in SIZES for icon in group for size in sizes}
NOTICE = """\
# Material Design Icons by Pictogrammers (Apache License 2.0), traced to one bit a pixel by
# `python -m tests.render.refresh`. Each line is a name, a size, and the rows in hexadecimal.
"""

IN_THE_MANUAL = {
    "island-hop": "home lobby passports-4 tumble caught island-hop question stamped winner",
    "hop-to-it": "picture study running running-3 verdict alone tokens podium alone-best",
}


def reference_box(place):
    x, y = place % 5 * 132 + 2, place // 5 * 78 + 12
    return x, y, x + 128, y + 64


def reference_sheet(language, sheet):
    named = shots(language, sheet)
    image = Image.new("1", (5 * 132, -(-len(named) // 5) * 78), 255)
    for place, (name, (scene, now)) in enumerate(named.items()):
        x, y, _, _ = reference_box(place)
        image.paste(0, (x, y - 11), font.picture(name))
        image.paste(oled.draw(scene, now, secret(scene)), (x, y))
    return image


def enlarged(screens, columns, scale):
    width, height = (side * scale + 24 for side in screens[0].size)
    rows = -(-len(screens) // columns)
    image = Image.new("P", (columns * width + 8, rows * height + 8))
    image.putpalette((214, 222, 230, 8, 12, 20, 226, 244, 255))
    for place, screen in enumerate(screens):
        x, y = place % columns * width + 8, place // columns * height + 8
        image.paste(1, (x, y, x + width - 8, y + height - 8))
        image.paste(2, (x + 8, y + 8), screen.resize((width - 24, height - 24)))
    return image


def main():
    lines = (f"{i.name} {size} {icons.trace(i, size).tobytes().hex()}\n" for i, size in TRACED)
    icons.TRACED.write_text(NOTICE + "".join(sorted(lines)))
    REFERENCES.mkdir(exist_ok=True)
    for language in REFERENCE_LANGUAGES:
        for sheet in SHEETS:
            reference_sheet(language, sheet).save(REFERENCES / f"{sheet}-{language}.png")
    for title, names in IN_THE_MANUAL.items():
        screens = [oled.draw(*shots()[name], INVITATION) for name in names.split()]
        enlarged(screens, 3, 3).save(MANUAL / f"oled-{title}.png")
    tokens = [icons.picture(token, 24) for token in TOKENS]
    enlarged(tokens, 7, 4).save(MANUAL / "oled-tokens.png")


if __name__ == "__main__":
    main()
