"""The colour pictures that stand in for icons on the pages and in the kit, by the icons' names.

Most are Fluent Emoji (see colour-pictures-LICENSE.txt). tools/colour_pictures packs them.
"""

import re
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from hopbox.common.icons import Icon

ARCHIVE = Path(__file__).with_name("colour-pictures.zip")
GRID = 1024  # a picture's width and height

_SHAPE = re.compile(r'<path fill="(.+?)" fill-rule="(.+?)" d="(.*?)"/>')
_STROKE = re.compile(r"([MLCZ])([^MLCZ]*)")

Stroke = tuple[str, list[int]]  # one of SVG's M, L, C and Z, and its numbers


@cache
def names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


def has(icon: Icon) -> bool:
    """A word that is its own picture has none, even if it spells an icon's name."""
    return bool(icon.code) and icon.name in names()


def svg(name: str) -> bytes:
    return _archive().read(f"{name}.svg")


def shapes(name: str) -> Iterator[tuple[str, bool, list[Stroke]]]:
    """From the back: each one's #rrggbbaa, whether it is filled even-odd, and its outline."""
    for colour, rule, outline in _SHAPE.findall(svg(name).decode()):
        strokes = [(how, list(map(int, to.split()))) for how, to in _STROKE.findall(outline)]
        yield colour, rule == "evenodd", strokes


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(ARCHIVE)
