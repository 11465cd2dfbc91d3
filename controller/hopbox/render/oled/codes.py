"""A QR code on the left half of the OLED, with room for its words on the right."""

from functools import lru_cache

from PIL import Image

from hopbox.render.oled.canvas import HEIGHT, HINT_Y, WIDTH
from hopbox.render.oled.frame import Frame

QUIET_ZONE = 2  # lit pixels around the code, at the least
BESIDE = (HEIGHT + WIDTH) // 2 + 1  # the centre of the right half
ROOM_BESIDE = WIDTH - HEIGHT - 2


def draw_code(frame: Frame, text: str, heading: str) -> None:
    frame.image.paste(qr_code(text), (0, 0))
    frame.text(frame.words(heading), BESIDE, 1, "centre")
    frame.keys(frame.hint, HINT_Y, HEIGHT, WIDTH)
    frame.hint = ""


@lru_cache(maxsize=1)
def qr_code(text: str) -> Image.Image:
    import segno  # 2 MiB, which a box that never shows an invitation need not spend

    modules = segno.make_qr(text, error="l").matrix
    scale = max(1, (HEIGHT - 2 * QUIET_ZONE) // len(modules))
    image = Image.new("1", (HEIGHT, HEIGHT), 255)
    corner = (HEIGHT - scale * len(modules)) // 2
    for row, line in enumerate(modules):
        for column, dark in enumerate(line):
            if dark:
                x, y = corner + column * scale, corner + row * scale
                image.paste(0, (x, y, x + scale, y + scale))
    return image
