"""Make Hopbox Sans: Atkinson Hyperlegible with a plain zero, as children learn to write it.

The fonts are checked in. To make them again, from the checkout:

    pip install fonttools fontpkg-atkinson-hyperlegible
    python tools/make_font.py
"""

import shutil
from importlib.resources import files
from pathlib import Path

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

SOURCE = Path(str(files("fontpkg_atkinson_hyperlegible")))
FONTS = Path(__file__).parent.parent / "controller" / "hopbox" / "render" / "fonts"
NAME_RECORDS = (1, 3, 4, 6)  # family, identifier, full name and PostScript name


def plain_zero(glyph):
    """The slash cuts the hole in two. One quarter of it is whole, and is mirrored into an oval."""
    outside = glyph.endPtsOfContours[0] + 1
    points = list(glyph.coordinates)
    side, *bend, top = points[outside + 2 : outside + 6]

    def mirrored(point, across, down):
        return top[0] + across * (point[0] - top[0]), side[1] + down * (point[1] - side[1])

    pen = TTGlyphPen(None)
    pen.moveTo(points[0])
    curve = []
    for index in (*range(1, outside), 0):
        curve.append(points[index])
        if glyph.flags[index] & 1:
            pen.qCurveTo(*curve)
            curve = []
    pen.closePath()
    pen.moveTo(side)
    for across, down in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        quarter = (*bend, top) if across == down else (*reversed(bend), side)
        pen.qCurveTo(*(mirrored(point, across, down) for point in quarter))
    pen.closePath()
    return pen.glyph()


def main():
    for weight in ("Regular", "Bold"):
        font = TTFont(
            SOURCE / "files" / f"AtkinsonHyperlegible-{weight}.ttf", recalcTimestamp=False
        )
        font["glyf"]["zero"] = plain_zero(font["glyf"]["zero"])
        del font["DSIG"]
        # A changed font must not pass for the original.
        for record in font["name"].names:
            if record.nameID in NAME_RECORDS:
                record.string = str(record).replace("Atkinson", "Hopbox")
                record.string = record.string.replace("Hyperlegible", "Sans")
        font.save(FONTS / f"HopboxSans-{weight}.ttf")
    shutil.copy(SOURCE / "LICENSE", FONTS / "OFL.txt")


if __name__ == "__main__":
    main()
