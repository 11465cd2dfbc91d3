"""A page to draw on, in millimetres from its centre, with y upwards.

Everything stays within one area that fits both papers, so a piece has the same size on either.
"""

import io
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

from reportlab.graphics.barcode.code128 import Code128
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from hopbox.common import colour_pictures
from hopbox.common.errors import HopboxError
from hopbox.common.icons import Icon
from hopbox.printing import lettering, shaping
from hopbox.printing.colours import FAINT, INK
from hopbox.printing.lettering import BOLD, LEADING, REGULAR
from hopbox.themes.theme import Theme
from hopbox.words import Words

PAPERS = {"a4": A4, "letter": LETTER}
WIDTH, HEIGHT = 190, 258
LEFT, TOP = -WIDTH // 2, HEIGHT // 2

BAR = 0.3  # the narrowest in a barcode

Point = tuple[float, float]

# reportlab's fonts are global, and two documents must not embed one at the same moment.
_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def document(title: str, words: Words, paper: str, theme: Theme | None = None) -> Iterator["Sheet"]:
    if paper not in PAPERS:
        raise HopboxError(words("kit.no-paper"))
    with _ONE_AT_A_TIME:
        lettering.load()
        yield Sheet(title, words, paper, theme)


class Sheet:
    """Shapes are placed by their centres. `fill` and `line` are colours, `pen` the line's width."""

    def __init__(self, title: str, words: Words, paper: str, theme: Theme | None) -> None:
        self.words = words
        self.theme = theme
        self._size = PAPERS[paper]
        self._file = io.BytesIO()
        self._pdf = Canvas(
            self._file,
            self._size,
            invariant=True,
            initialFontName=REGULAR,  # type: ignore[arg-type]  # the stub takes it for a number
            lang=words.language,
        )
        self._pdf.setTitle(title)
        self._pdf.setAuthor("Hopbox")
        self._pdf.setViewerPreference("PrintScaling", "None")

    def finish(self) -> bytes:
        self._pdf.save()
        return self._file.getvalue()

    @contextmanager
    def page(self, bookmark: str = "", note: str = "") -> Iterator[None]:
        """One page, with `note` at its foot."""
        pdf = self._pdf
        if bookmark:
            key = f"page-{pdf.getPageNumber()}"
            pdf.bookmarkPage(key)
            pdf.addOutlineEntry(bookmark, key)
        pdf.translate(self._size[0] / 2, self._size[1] / 2)
        pdf.scale(mm, mm)
        pdf.setLineCap(1)
        pdf.setLineJoin(1)
        yield
        self.text(0, 2.5 - TOP, note, 3.2, WIDTH, FAINT, REGULAR)
        pdf.showPage()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin. A clip lasts until this ends."""
        self._pdf.saveState()
        self._pdf.translate(x, y)
        self._pdf.scale(scale, scale)
        self._pdf.rotate(turn)
        yield
        self._pdf.restoreState()

    def reuse(self, name: str, draw: Callable[[], None]) -> None:
        """Stores a drawing once however often it appears, for a thousand passports."""
        if not self._pdf.hasForm(name):
            self._pdf.beginForm(name, LEFT, -TOP, -LEFT, TOP)
            draw()
            self._pdf.endForm()
        self._pdf.doForm(name)

    def clip_circle(self, radius: float) -> None:
        path = self._pdf.beginPath()
        path.circle(0, 0, radius)
        self._pdf.clipPath(path, stroke=0)

    def clip_box(self, corner: Point, size: Point) -> None:
        path = self._pdf.beginPath()
        path.rect(*corner, *size)
        self._pdf.clipPath(path, stroke=0)

    def circle(
        self, x: float, y: float, radius: float, fill: str = "", line: str = "", pen: float = 0.5
    ) -> None:
        path = self._pdf.beginPath()
        path.circle(x, y, radius)
        self._paint(path, fill, line, pen)

    def box(
        self,
        x: float,
        y: float,
        size: Point,
        fill: str = "",
        line: str = "",
        pen: float = 0.5,
        corner: float = 3,
    ) -> None:
        path = self._pdf.beginPath()
        path.roundRect(x - size[0] / 2, y - size[1] / 2, *size, corner)
        self._paint(path, fill, line, pen)

    def lines(
        self, points: Sequence[Point], fill: str = "", line: str = "", pen: float = 0.5
    ) -> None:
        path = self._pdf.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        self._paint(path, fill, line, pen)

    def curve(
        self, points: Sequence[Point], fill: str = "", line: str = "", pen: float = 0.5
    ) -> None:
        """A smooth line through the points (a Catmull-Rom spline)."""
        spots = [complex(*point) for point in (points[0], *points, points[-1])]
        slopes = [(after - before) / 6 for before, after in zip(spots, spots[2:], strict=False)]
        path = self._pdf.beginPath()
        path.moveTo(*points[0])
        for (start, leave), (end, arrive) in pairwise(zip(spots[1:-1], slopes, strict=True)):
            first, second = start + leave, end - arrive
            path.curveTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)
        self._paint(path, fill, line, pen)

    @contextmanager
    def dashed(self, length: float = 1.5) -> Iterator[None]:
        self._pdf.setDash([length, length])
        yield
        self._pdf.setDash([])

    def picture(
        self, x: float, y: float, icon: Icon, size: float, fill: str = INK, line: str = ""
    ) -> None:
        """The icon's colour picture. If it has none, the icon itself in `fill` and `line`."""
        if not colour_pictures.has(icon):
            self.icon(x, y, icon, size, fill, line)
            return
        with self.at(x, y, size / 100):
            self.reuse(f"picture-{icon.name}", partial(self._colour_picture, icon.name))

    def _colour_picture(self, name: str) -> None:
        """100 wide, about the origin."""
        pdf, scale = self._pdf, 100 / colour_pictures.GRID
        pdf.transform(scale, 0, 0, -scale, -50, 50)
        for colour, even_odd, strokes in colour_pictures.shapes(name):
            path = pdf.beginPath()
            draw: dict[str, Callable[..., None]]
            draw = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
            for how, numbers in strokes:
                draw[how](*numbers)
            pdf.setFillColor(HexColor(colour, hasAlpha=True))
            pdf.drawPath(path, stroke=0, fill=1, fillMode=0 if even_odd else 1)

    def icon(
        self, x: float, y: float, icon: Icon, size: float, fill: str = INK, line: str = ""
    ) -> None:
        """In one colour, with an outline if `line` is given."""
        pdf = self._pdf
        if not icon.code:  # a word that is its own picture
            word = lettering.printable(icon.name, "?")
            self.paragraph(x, y, word, size * 0.75, (size * 1.15, size), line or fill, BOLD)
            return
        font, char = lettering.icon_char(icon)
        pdf.addLiteral("/Span <</ActualText ()>> BDC")  # a picture, to a search or a screen reader
        pdf.saveState()
        pdf.setFont(font, size)
        corner = x - size / 2, y - size * 0.375  # the font's baseline is an eighth up its square
        if line:
            pdf.setStrokeColor(line)
            pdf.setLineWidth(0.35 + size / 45)
            pdf.drawString(*corner, char, mode=1)
        pdf.restoreState()
        pdf.setFont(font, size)
        pdf.setFillColor(fill)
        pdf.drawString(*corner, char)
        pdf.addLiteral("EMC")

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        across: float,
        colour: str = INK,
        font: str = BOLD,
        left: bool = False,
    ) -> None:
        """One line, shrunk if it is wider than `across`. With `left`, it starts at x."""
        wide = lettering.width(text, font, size)
        if wide > across:
            size, wide = size * across / wide, across
        self._pdf.setFont(font, size)
        self._pdf.setFillColor(colour)
        start = (x if left else x - wide / 2, y - size * 0.33)
        if lettering.is_ours(text):
            self._pdf.drawString(*start, text)
        else:
            self._outlines(start, text, size)

    def _outlines(self, start: Point, text: str, size: float) -> None:
        """An unseen letter carries the text itself, for a search or a screen reader."""
        pdf, path = self._pdf, self._pdf.beginPath()
        for stroke in shaping.shape(text).strokes:
            points = [(start[0] + x * size, start[1] + y * size) for x, y in stroke]
            if len(points) == 3:
                path.curveTo(*points[0], *points[1], *points[2])
            else:
                (path.moveTo if len(points) == 1 else path.lineTo)(*points[0])
        pdf.drawPath(path, stroke=0, fill=1, fillMode=1)  # non-zero, as a glyph's strokes overlap
        pdf.saveState()
        pdf.setFont(REGULAR, size / 2)
        pdf.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC")
        pdf.drawString(*start, "i", mode=3)
        pdf.addLiteral("EMC")
        pdf.restoreState()

    def paragraph(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        room: Point,
        colour: str = INK,
        font: str = REGULAR,
        left: bool = False,
    ) -> None:
        """Wrapped text, shrunk to its room. With `left`, (x, y) is its top left corner."""
        lines, size = lettering.fit(text, font, size, *room)
        step = size * LEADING
        top = y if left else y + len(lines) * step / 2
        for number, line in enumerate(lines):
            self.text(x, top - (number + 0.5) * step, line, size, room[0], colour, font, left)

    def barcode(self, x: float, y: float, code: str, height: float) -> None:
        """Code 128, which every cheap scanner reads. It needs 3 mm of white at each end."""
        bars = Code128(code, barWidth=BAR, barHeight=height, quiet=False)
        self._pdf.setFillColor("#000000")
        bars.drawOn(self._pdf, x - bars.width / 2, y - height / 2)

    def _paint(self, path: PDFPathObject, fill: str, line: str, pen: float) -> None:
        if fill:
            self._pdf.setFillColor(fill)
        if line:
            self._pdf.setStrokeColor(line)
            self._pdf.setLineWidth(pen)
        self._pdf.drawPath(path, stroke=int(bool(line)), fill=int(bool(fill)))
