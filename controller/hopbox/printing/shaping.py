"""Turns text in any script into outlines, with HarfBuzz: letters joined, stacked and in order."""

import unicodedata
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from hopbox.printing.system_fonts import font_for, hb

Point = tuple[float, float]
# One point starts an outline, two draw a line (the same point twice), and three a curve.
Stroke = tuple[Point, ...]


class Shaped(Struct, frozen=True):
    """In units of the text's size, from the left end of the baseline."""

    strokes: tuple[Stroke, ...]
    width: float


class _Pen:
    """What HarfBuzz draws a glyph with."""

    def __init__(self, strokes: list[Stroke], x: float, y: float, unit: float) -> None:
        self._strokes, self._x, self._y, self._unit = strokes, x, y, unit

    def _add(self, *points: Point) -> None:
        self._last = points[-1]
        placed = ((self._x + x * self._unit, self._y + y * self._unit) for x, y in points)
        self._strokes.append(tuple(placed))

    def moveTo(self, point: Point) -> None:
        self._add(point)

    def lineTo(self, point: Point) -> None:
        self._add(point, point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add(first, second, end)

    def qCurveTo(self, pull: Point, end: Point) -> None:
        first, second = (
            (x + (pull[0] - x) * 2 / 3, y + (pull[1] - y) * 2 / 3) for x, y in (self._last, end)
        )
        self._add(first, second, end)

    def closePath(self) -> None:
        """A filled outline closes itself."""


def font_of(word: str) -> "hb.Font | None":
    return font_for(frozenset(one for one in word if unicodedata.category(one) not in ("Cf", "Zs")))


@lru_cache(maxsize=256)
def shape(text: str) -> Shaped:
    """A line. It has one font if any covers it, and else one for each word."""
    strokes: list[Stroke] = []
    x, whole = 0.0, font_of(text)
    for word in _left_to_right(text.split()):
        if font := whole or font_of(word):
            x = _draw_word(word, font, x, strokes) + 0.3
    return Shaped(tuple(strokes), max(x - 0.3, 0))


def _left_to_right(words: list[str]) -> list[str]:
    """The first word sets the line's direction, and each run of words keeps its own."""
    runs = [(leftward, list(run)) for leftward, run in groupby(words, _runs_leftward)]
    runs = runs[::-1] if runs and runs[0][0] else runs
    return [word for leftward, run in runs for word in (run[::-1] if leftward else run)]


def _runs_leftward(word: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in word)


def _draw_word(word: str, font: "hb.Font", x: float, strokes: list[Stroke]) -> float:
    buffer = hb.Buffer()
    buffer.add_str(word)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    unit = 1 / font.face.upem
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        pen = _Pen(strokes, x + place.x_offset * unit, place.y_offset * unit, unit)
        font.draw_glyph_with_pen(glyph.codepoint, pen)
        x += place.x_advance * unit
    return x
