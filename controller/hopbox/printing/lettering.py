"""The fonts: what they can draw, and how much fits."""

import re
import unicodedata
from functools import cache
from itertools import count
from typing import cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from hopbox.common.icons import Icon, is_drawn
from hopbox.printing import shaping
from hopbox.render import pictures

REGULAR, BOLD, ICONS = "hopbox-regular", "hopbox-bold", "hopbox-icons"
DRAWN = "hopbox-drawn"
LEADING = 1.28

_PRIVATE_USE = count(0xE000)
_LOOKALIKES = str.maketrans("ʻʼ‐‑", "‘’--")
_BETWEEN_WORDS = re.compile(r"(?<=\s)")
# Chinese and Japanese have no spaces, and may go on to the next line after any character.
_BETWEEN_PARTS = re.compile(r"(?<=[\s\u3040-\u30ff\u3400-\u9fff])|(?<=\w-)(?=\w)")


@cache
def load() -> frozenset[int]:
    """Registers the fonts, and gives the code points that the text font has."""
    bold = TTFont(BOLD, pictures.text_font(bold=True))
    pdfmetrics.registerFont(bold)
    pdfmetrics.registerFont(TTFont(REGULAR, pictures.text_font()))
    pdfmetrics.registerFont(TTFont(ICONS, pictures.icon_font()))
    pdfmetrics.registerFont(TTFont(DRAWN, pictures.drawn_font()))
    return frozenset(code for code, glyph in bold.face.charToGlyph.items() if glyph)


@cache
def icon_char(icon: Icon) -> tuple[str, str]:
    """Its font, and a stand-in below U+FFFF: above that, reportlab writes a malformed text map."""
    font = DRAWN if is_drawn(icon) else ICONS
    face = cast(TTFont, pdfmetrics.getFont(font)).face
    code = next(_PRIVATE_USE)
    face.charToGlyph[code] = face.charToGlyph[icon.code]
    face.charWidths[code] = face.charWidths[icon.code]
    return font, chr(code)


def printable(name: str, stand_in: str) -> str:
    """The name as it is written, if this computer has fonts for it. It never prints as boxes.

    Without such a font an accent is left off. If a word is in another script, `stand_in` (such as
    "Hopper 7") is printed, with whatever words are left.
    """
    words = [_whole(word) or _drawable(word) for word in unicodedata.normalize("NFC", name).split()]
    kept = " ".join(word for word in words if word)
    if kept and None not in words:
        return kept
    return f"{kept} ({stand_in})" if kept else stand_in


def lacks_a_font(name: str) -> bool:
    words = unicodedata.normalize("NFC", name).split()
    return any(_has_other_letters(word) and not _whole(word) for word in words)


def is_ours(text: str) -> bool:
    """Whether our own font has all of it."""
    return load().issuperset(map(ord, text))


def _has_other_letters(word: str) -> bool:
    plain = word.translate(_LOOKALIKES)
    return any(unicodedata.category(one)[0] in "LM" and not is_ours(one) for one in plain)


def _whole(word: str) -> str | None:
    """A word that needs another font and has one, without any emoji."""
    if not _has_other_letters(word):
        return None
    word = "".join(one for one in word if unicodedata.category(one) not in ("So", "Sk"))
    return word if shaping.font_of(word) else None


def _drawable(word: str) -> str | None:
    known, drawn = load(), ""
    for letter in word.translate(_LOOKALIKES):
        if ord(letter) in known:
            drawn += "" if unicodedata.combining(letter) else letter
            continue
        parts = unicodedata.normalize("NFKD", letter)
        plain = "".join(part for part in parts if not unicodedata.combining(part))
        if all(ord(part) in known for part in plain):
            drawn += plain
        elif letter.isalnum():
            return None
    return drawn


def width(text: str, font: str, size: float) -> float:
    if is_ours(text):
        return pdfmetrics.stringWidth(text, font, size)
    return shaping.shape(text).width * size


def fit(text: str, font: str, size: float, across: float, down: float) -> tuple[list[str], float]:
    """The text's lines, at the largest size up to `size` at which they fit the box.

    A word is never broken. Once the text is small, a line may end after a hyphen.
    """
    small = size * 0.55
    while True:
        lines = [""]
        for part in (_BETWEEN_PARTS if size < small else _BETWEEN_WORDS).split(text):
            if lines[-1].strip() and width((lines[-1] + part).strip(), font, size) > across:
                lines.append("")
            lines[-1] += re.sub(r"\s", " ", part)
        lines = [" ".join(line.split()) for line in lines if line.strip()] or [""]
        widest = max(width(line, font, size) for line in lines)
        if widest <= across and len(lines) * size * LEADING <= down:
            return lines, size
        size *= 0.96
