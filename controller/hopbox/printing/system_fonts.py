"""Finds a font on this computer for letters that our own lacks.

Fontconfig would do this, but its Python bindings have no wheels for Windows.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

try:
    import uharfbuzz as hb
except ImportError:  # Windows on Arm has none, so it prints as a computer with no other fonts does
    hb = None

__all__ = ["font_for", "hb"]

MOST_FILES = 3000
_KINDS = (".ttf", ".otf", ".ttc")
# Plain faces that cover much come first: Linux's, Windows' and macOS's.
_LIKED = re.compile(
    r"notosans|dejavusans|lohit|wqy|segoeui|arial|nirmala|msyh|malgun|yugoth|pingfang|hiragino"
    r"|applesdgothic|geeza|kohinoor"
)
_SHUNNED = re.compile(r"emoji|italic|oblique|mono|condensed|light|thin|lastresort|symbol")


def folders() -> list[Path]:
    home = Path.home()
    found = [
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "/System/Library/Fonts",
        "/Library/Fonts",
    ]
    own = [home / ".fonts", home / ".local/share/fonts", home / "Library/Fonts"]
    return [*map(Path, found), *own, Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"]


@lru_cache(maxsize=4096)
def font_for(letters: frozenset[str]) -> hb.Font | None:
    """The best one that has them all."""
    return next((font for font in _fonts() if all(has(font, one) for one in letters)), None)


def has(font: hb.Font, letter: str) -> bool:
    return bool(font.get_nominal_glyph(ord(letter)))


def _fonts() -> Iterator[hb.Font]:
    return filter(None, map(_open, _files() if hb else ()))


@cache
def _files() -> list[Path]:
    def rank(path: Path) -> tuple[bool, bool, bool, str]:
        name = re.sub(r"[ _-]", "", path.stem.lower())
        return bool(_SHUNNED.search(name)), not _LIKED.match(name), not name.endswith("bold"), name

    files = (path for folder in folders() for path in folder.rglob("*"))
    return sorted((path for path in files if path.suffix.lower() in _KINDS), key=rank)[:MOST_FILES]


@cache
def _open(path: Path) -> hb.Font | None:
    """The file is mapped, not read. A font with no outlines, such as a colour one, is no use."""
    try:
        face = hb.Face(hb.Blob.from_file_path(str(path)))
    except (OSError, hb.HarfBuzzError):
        return None
    return hb.Font(face) if {"glyf", "CFF ", "CFF2"} & set(face.table_tags) else None
