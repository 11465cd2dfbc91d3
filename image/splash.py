"""The picture that the initrd puts on the OLED, as I2C messages.

No setting can be read that early. So the picture is the same either way up, and the messages suit
the SSD1306, SSD1309 and SH1106 alike.
"""

from PIL import Image, ImageDraw

COMMANDS, PIXELS = b"\x00", b"\x40"
# Page by page, with the charge pump on, and the rows and columns as modules are wired.
SET_UP = bytes.fromhex("2002 8d14 a1 c8")
ON = b"\xaf"
COLUMNS = 132  # The SH1106 has this many. On the others, the last four wrap round to the first.


def picture() -> Image.Image:
    """A die that shows five, with three dots on each side."""
    image = Image.new("1", (128, 64))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((40, 8, 87, 55), 9, fill=1)
    for x, y in ((51, 19), (76, 19), (51, 44), (76, 44)):
        pen.ellipse((x - 4, y - 4, x + 4, y + 4), fill=0)
    pen.ellipse((59, 27, 68, 36), fill=0)
    for x in (10, 19, 28, 96, 105, 114):
        pen.ellipse((x, 30, x + 3, 33), fill=1)
    return image


def messages() -> list[bytes]:
    image, sent = picture().crop((0, 0, COLUMNS, 64)), [COMMANDS + SET_UP]
    for page in range(8):
        # A byte is eight pixels of one column, with the lowest bit on top.
        strip = image.crop((0, 8 * page, COLUMNS, 8 * page + 8)).rotate(-90, expand=True)
        sent += [COMMANDS + bytes((0xB0 + page, 0x00, 0x10)), PIXELS + strip.tobytes()]
    return [*sent, COMMANDS + ON]


def as_text() -> str:
    """A line for each message: its length, and then its bytes."""
    return "".join(f"{len(each)} {' '.join(map(str, each))}\n" for each in messages())
