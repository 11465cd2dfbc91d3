"""The 128 by 64 picture, and the few things that every screen is built from."""

import re
from bisect import bisect
from typing import Literal

from PIL import Image, ImageChops, ImageDraw

from hopbox.common.icons import Icon
from hopbox.render.oled import font, icons

WIDTH, HEIGHT = 128, 64
MIDDLE = WIDTH // 2
BODY = 53  # rows above the bottom line
HINT_Y = 55
LINE = 10  # from one line of small text to the next

Align = Literal["left", "centre", "right"]

_KEY = re.compile(r"GO|STOP|UNDO|\d(-\d)?")
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a 3 by 3 grid


class Canvas:
    """Text is placed by the top of its capitals, and everything else by its top left corner."""

    def __init__(self) -> None:
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.pen = ImageDraw.Draw(self.image)
        self.cut: list[str] = []  # what did not fit; a test holds the catalogue to none

    def paste(self, picture: Image.Image, x: int, y: int, ink: int = 1) -> None:
        self.image.paste(255 * ink, (x, y), picture)

    def icon(self, icon: Icon, x: int, y: int, size: int) -> None:
        if icon.code:
            self.paste(icons.picture(icon, size), x, y)
            return
        word = icon.name if font.can_draw(icon.name) else "?"  # It is its own picture.
        if font.width(word) > size:  # Part of a word can be another word, so its initial stands in.
            word = word[0].upper() if word[0].isalpha() else "…"
        scale = next((scale for scale in (4, 2) if font.width(word, scale) <= size >= 8 * scale), 1)
        self.text(word, x + size // 2, y + (size - font.CAPITAL * scale) // 2, "centre", size=scale)

    def mark(self, name: str, x: int, y: int, size: int = 1, ink: int = 1) -> None:
        self.paste(font.mark(name, size), x, y - font.ABOVE * size, ink)

    def box(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        if width > 0 and height > 0:
            self.pen.rectangle((x, y, x + width - 1, y + height - 1), fill=255 * ink)

    def tile(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        """A box with its corners rounded off."""
        self.box(x + 1, y, width - 2, height, ink)
        self.box(x, y + 1, width, height - 2, ink)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        """An empty tile."""
        self.tile(x, y, width, height)
        self.box(x + 1, y + 1, width - 2, height - 2, 0)

    def dots(self, x: int, y: int, width: int, height: int) -> None:
        """A dotted rule, across or down."""
        for across in range(0, width, 2):
            for down in range(0, height, 2):
                self.box(x + across, y + down, 1, 1)

    def disc(self, x: int, y: int, size: int, ink: int = 1) -> None:
        for row in range(size):
            reach = round(((size / 2) ** 2 - (row + 0.5 - size / 2) ** 2) ** 0.5)
            self.box(x + size // 2 - reach, y + row, 2 * reach, 1, ink)

    def highlight(self, x: int, y: int, width: int, height: int) -> None:
        """Put what is already drawn here on a lit tile."""
        tile = Canvas()
        tile.tile(x, y, width, height)
        self.image.paste(ImageChops.logical_xor(self.image, tile.image))

    def text(
        self,
        text: str,
        x: int,
        y: int,
        align: Align = "left",
        *,
        size: int = 1,
        room: int = WIDTH,
        ink: int = 1,
    ) -> int:
        """Draw one line, smaller or cut short if it is wider than `room`, and return its width."""
        room = min(room, {"left": WIDTH - x, "centre": 2 * min(x, WIDTH - x), "right": x}[align])
        while size > 1 and font.width(text, size) > room:
            size //= 2
            y += font.CAPITAL * size // 2
        if font.width(text) > room:
            self.cut.append(text)
            fit = bisect(range(1, WIDTH), room, key=lambda end: font.width(text[:end] + "…"))
            text = text[:fit].rstrip() + "…"
        width = font.width(text, size)
        x -= {"left": 0, "centre": width // 2, "right": width}[align]
        if width:
            self.paste(font.picture(text, size), x, y - font.ABOVE * size, ink)
        return width

    def paragraph(self, text: str, x: int, y: int, width: int, height: int, size: int = 1) -> None:
        """Centre wrapped text in a box, at the largest size up to `size` at which it fits."""
        lines = _wrap(text, width, size)
        pitch = LINE * size - 1
        most = (height + 2 * size) // pitch
        if size > 1 and (len(lines) > most or any(font.width(one, size) > width for one in lines)):
            self.paragraph(text, x, y, width, height, size // 2)
            return
        pitch += size == 1 and len(lines) * LINE <= height
        if len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        y += (height - pitch * (len(lines) - 1) - font.CAPITAL * size) // 2
        for row, line in enumerate(lines):
            self.text(line, x + width // 2, y + row * pitch, "centre", size=size, room=width)

    def key(self, label: str, x: int, y: int) -> int:
        """A key of the panel, nine rows high with its label at `y`. Returns its width."""
        width = _key_width(label)
        self.tile(x, y - 1, width, 9)
        self.text(label, x + (width - font.width(label)) // 2, y, ink=0)
        return width

    def keys(self, text: str, y: int, left: int, right: int) -> None:
        """Centre a line in which the names of keys are drawn as keys."""
        room = right - left
        if keys_width(text) > room:
            self.cut.append(text)
        x = left + max(0, (room - keys_width(text)) // 2)
        for word in text.split():
            if _KEY.fullmatch(word):
                self.key(word, x, y)
            elif word != "·" and x < WIDTH:
                self.text(word, x, y)
            x += _advance(word)

    def die(self, face: int, x: int, y: int, size: int) -> None:
        self.box(x + 2, y, size - 4, size)
        self.box(x + 1, y + 1, size - 2, size - 2)
        self.box(x, y + 2, size, size - 4)
        pip, step = size // 10 * 2, size * 2 // 7
        for place in map(int, _PIPS.get(face, "")):
            first = (size - pip) // 2 - step
            self.disc(x + first + place % 3 * step, y + first + place // 3 * step, pip, 0)

    def bar(self, share: float, x: int, y: int, width: int, height: int) -> None:
        self.outline(x, y, width, height)
        self.box(x + 2, y + 2, round((width - 4) * min(share, 1)), height - 4)


def keys_width(text: str) -> int:
    return sum(map(_advance, text.split())) - 3


def _advance(word: str) -> int:
    if word == "·":
        return 2
    return _key_width(word) + 3 if _KEY.fullmatch(word) else font.width(word) + 4


def _key_width(label: str) -> int:
    return max(9, font.width(label) + 4)


def _wrap(text: str, width: int, size: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
