"""Turns text into pixels, with the glyphs in font.txt.

An outline font smears at seven pixels and one bit, and differs between FreeType versions. This
one is exact, and is doubled with smoothed corners for headings.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

CAPITAL = 7  # rows
ABOVE = 2  # rows for a capital's accent
HEIGHT = ABOVE + CAPITAL + 2
SPACE = 2  # and the one-pixel gap on each side
X_TOP = ABOVE + 2  # the first row of a small letter
BELOW = "\u0326\u0327\u0328"  # comma, cedilla and ogonek

Glyph = tuple[int, list[int]]  # its width, and each row's pixels as bits
_BITS = str.maketrans(".#", "01")


@cache
def _drawings() -> dict[str, str]:
    _, glyphs = Path(__file__).with_name("font.txt").read_text("utf-8").split("\n\n")
    return dict(line.split(" ", 1) for line in glyphs.splitlines())


def _glyph(name: str) -> Glyph:
    rows = _drawings()[name].translate(_BITS).split()
    bits = [0] * ABOVE + [int(row, 2) for row in rows]
    return max(map(len, rows)), bits + [0] * (HEIGHT - len(bits))


def _letters(text: str) -> list[str]:
    """Each letter with the accents that follow it."""
    letters: list[str] = []
    for char in unicodedata.normalize("NFD", text):
        if letters and unicodedata.combining(char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def can_draw(text: str) -> bool:
    return bool(text.strip()) and all(
        letter[0] == " " or letter[0] in _drawings() for letter in _letters(text)
    )


@lru_cache(maxsize=128)
def _letter(letter: str) -> Glyph:
    base = letter[0]
    if base == " ":
        return SPACE, [0] * HEIGHT
    # A letter has room for one accent. One that the font lacks is left off.
    accents = [accent for accent in letter[1:] if f"U+{ord(accent):04X}" in _drawings()]
    if not accents:
        return _glyph(base if base in _drawings() else "?")
    accent = accents[0]
    if base == "i" and accent not in BELOW:
        base = "ı"
    width, rows = _letter(base)
    mark_width, mark = _glyph(f"U+{ord(accent):04X}")
    whole = max(width, mark_width)
    rows = [row << (whole - width + 1) // 2 for row in rows]
    if accent in BELOW:
        top = HEIGHT - 2
    elif any(rows[:X_TOP]):  # A capital gives up a row, to leave a gap under its accent.
        top, rows = 0, [0, *rows[: ABOVE + 1], *rows[ABOVE + 2 :]]
    else:
        top = X_TOP - 3
    for row in range(2):
        rows[top + row] |= mark[ABOVE + row] << (whole - mark_width) // 2
    return whole, rows


def width(text: str, size: int = 1) -> int:
    return max(0, sum(_letter(letter)[0] + 1 for letter in _letters(text)) - 1) * size


@lru_cache(maxsize=48)
def picture(text: str, size: int = 1) -> Image.Image:
    """The text at size 1, 2 or 4. Its capitals begin `ABOVE * size` rows down."""
    line = [0] * HEIGHT
    for letter in _letters(text):
        advance, rows = _letter(letter)
        line = [done << advance + 1 | row for done, row in zip(line, rows, strict=True)]
    return _image((width(text), line), size)


@cache
def mark(name: str, size: int = 1) -> Image.Image:
    """A small picture that stands in a line of text."""
    return _image(_glyph(name), size)


def _image(glyph: Glyph, size: int) -> Image.Image:
    while size > 1:
        glyph, size = _doubled(glyph), size // 2
    across, rows = glyph
    data = b"".join((row << -across % 8).to_bytes((across + 7) // 8) for row in rows)
    return Image.frombytes("1", (across, len(rows)), data)


def _doubled(glyph: Glyph) -> Glyph:
    """Twice the size, with each diagonal step filled in so that curves stay curves."""
    across, rows = glyph

    def spread(bits: int) -> int:
        return int(f"{bits:b}", 4)

    doubled = []
    for above, row, below in zip([0, *rows[:-1]], rows, [*rows[1:], 0], strict=True):
        for near in above, below:
            corner = near & ~row
            left = row | corner & (row & ~near) >> 1
            right = row | corner & (row & ~near) << 1
            doubled.append(spread(left) << 1 | spread(right))
    return across * 2, doubled
