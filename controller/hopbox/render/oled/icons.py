"""Material Design Icons at one bit a pixel.

The sizes in use are traced ahead of time into icons.txt, since opening the icon font costs the
daemon 2 MiB. Any other icon or size is traced from the font when it is first drawn.
"""

from functools import lru_cache
from pathlib import Path

from PIL import Image

from hopbox.common.icons import Icon, is_drawn
from hopbox.render.pictures import drawn_font, icon_font

TRACED = Path(__file__).with_name("icons.txt")
RETOUCHED = Path(__file__).with_name("retouched.txt")

BACK = Icon("undo-variant", 0xF054D)
CROSS = Icon("close-thick", 0xF1398)
WIFI = Icon("wifi", 0xF05A9)
GROUP = Icon("account-group", 0xF0849)
HAND = Icon("hand-back-right", 0xF0E47)
PLUG = Icon("power-plug", 0xF06A5)
SCALES = Icon("scale-balance", 0xF05D1)
SPEAKER = Icon("volume-high", 0xF057E)


@lru_cache(maxsize=48)
def picture(icon: Icon, size: int) -> Image.Image:
    for drawing in RETOUCHED.read_text("ascii").split("\n\n"):
        title, *rows = drawing.splitlines()
        if title == f"{icon.name} {size}":
            greys = bytes(255 * (pixel == "#") for pixel in "".join(rows))
            return Image.frombytes("L", (size, size), greys).convert("1")
    start = f"{icon.name} {size} "
    with TRACED.open(encoding="ascii") as lines:
        for line in lines:
            if line.startswith(start):
                return Image.frombytes("1", (size, size), bytes.fromhex(line[len(start) :]))
    return trace(icon, size)


def trace(icon: Icon, size: int) -> Image.Image:
    """The icon, moved by the fraction of a pixel that leaves the fewest pixels half covered."""
    from PIL import ImageDraw, ImageFont

    fine = 4
    side = size * fine
    file = drawn_font() if is_drawn(icon) else icon_font()
    font = ImageFont.truetype(str(file), side, layout_engine=ImageFont.Layout.BASIC)
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).text((0, 0), icon.char, font=font, fill=255)

    def blur(image: Image.Image) -> int:
        return sum(count * min(grey, 255 - grey) for grey, count in enumerate(image.histogram()))

    # Sideways it moves only by half a pixel, which keeps a symmetrical icon symmetrical.
    shifts = [(x, y) for x in (0, 2) for y in (0, 1, -1, 2)]
    tries = (large.crop((x, y, x + side, y + side)).reduce(fine) for x, y in shifts)
    return min(tries, key=blur).convert("1", dither=Image.Dither.NONE)
