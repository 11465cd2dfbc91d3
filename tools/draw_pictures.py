"""Draws the pictures that the icon font lacks, on its grid of 24, into a small font.

The font is checked in. To make it again, from the checkout:

    .venv/bin/pip install fonttools shapely
    .venv/bin/python tools/draw_pictures.py
"""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from shapely import LineString, Point, affinity, box, get_parts, union_all
from shapely.geometry.polygon import orient

from hopbox.common.icons import DRAWN
from hopbox.render import pictures

EM, BELOW = 512, 64  # as in the icon font
MIDDLE = (12, 12)


def disc(x, y, radius):
    return Point(x, y).buffer(radius)


def oval(x, y, across, down):
    return affinity.scale(disc(x, y, 1), across, down)


def line(width, *points):
    return LineString(points).buffer(width / 2)


def wave(y, left, right, height=0.9):
    steps = range(int((right - left) * 2) + 1)
    bend = (0, 0.4, 0.75, 1, 1, 1, 0.75, 0.4, 0, -0.4, -0.75, -1, -1, -1, -0.75, -0.4)
    return line(1.6, *((left + step / 2, y + height * bend[step % 16]) for step in steps))


def ringed(radius, degrees):
    """The near half of the ring passes in front, with a gap on each side of it."""
    planet, ring = disc(*MIDDLE, radius), oval(*MIDDLE, 11.8, 4) - oval(*MIDDLE, 9.2, 2.3)
    near = ring & box(0, 12, 24, 24)
    whole = union_all([planet - near.buffer(0.9), ring - planet.buffer(0.9), near])
    return affinity.rotate(whole, degrees, origin=MIDDLE)


def planets():
    craters = [disc(9.5, 9.5, 1.9), disc(15, 11.5, 1.3), disc(11.5, 15.5, 1.5)]
    bands = [line(1.5, (0, y), (24, y)) for y in (6.5, 10.5, 19)]
    ice = line(1.4, (4, 6.6), (9, 7.6), (15, 7.6), (20, 6.6))
    canyon = line(1.5, (7, 13), (10, 14.5), (13, 13.2), (17, 15))
    storm = oval(9.5, 10, 3.4, 2.4) - oval(9.5, 10, 1.7, 0.9)
    winds = [line(1.5, (8, 15.5), (18, 15.5)), line(1.5, (15.5, 11), (19, 11))]
    return {
        "mercury": disc(*MIDDLE, 7.5) - union_all(craters),
        "venus": disc(*MIDDLE, 9.5) - union_all([wave(y, 0, 24) for y in (7.5, 12, 16.5)]),
        "mars": disc(*MIDDLE, 8.8) - union_all([ice, canyon, disc(15.5, 10.8, 1.1)]),
        "jupiter": disc(*MIDDLE, 11.3) - union_all([*bands, oval(15, 14.7, 3.2, 1.9)]),
        "saturn": ringed(7, -20),
        "uranus": ringed(7, -82),
        "neptune": disc(*MIDDLE, 9.8) - union_all([storm, *winds]),
    }


def glyph(shape):
    pen, scale = TTGlyphPen(None), EM / 24
    upright = affinity.affine_transform(shape, [scale, 0, 0, -scale, 0, EM - BELOW])
    for polygon in get_parts(upright.simplify(0.3)):
        polygon = orient(polygon, -1)  # TrueType's outlines run clockwise
        for ring in (polygon.exterior, *polygon.interiors):
            first, *rest = ((round(x), round(y)) for x, y in ring.coords[:-1])
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
    return pen.glyph()


def main():
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {name: glyph(shape) for name, shape in planets().items()}
    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({icon.code: name for name, icon in DRAWN.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, one.xMin) for name, one in glyphs.items()})
    font.setupHorizontalHeader(ascent=EM - BELOW, descent=-BELOW)
    name = "HopboxPictures"
    font.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    font.setupOS2(sTypoAscender=EM - BELOW, usWinAscent=EM - BELOW, usWinDescent=BELOW, fsType=0)
    font.setupPost()
    font.save(pictures.drawn_font())


if __name__ == "__main__":
    main()
