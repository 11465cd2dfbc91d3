"""The islands' illustrations, each in a circle of radius 90 about the origin."""

from math import cos, radians, sin

from hopbox.printing.atlas import Island
from hopbox.printing.colours import INK, ORANGE, RED, SEA, SUN, WHITE, tint
from hopbox.printing.scenery import SCENERY
from hopbox.printing.sheet import Point, Sheet
from hopbox.themes.theme import ISLAND_PICTURES

RADIUS = 90


def island(sheet: Sheet, place: Island) -> None:
    """A smiling island under its own picture, with no words."""
    if place.icon not in ISLAND_PICTURES:
        _plain(sheet, place)
        return
    scenery = SCENERY[place.icon.name]
    with sheet.at(0, 0):
        sheet.clip_circle(RADIUS)
        sheet.circle(0, 0, RADIUS, WHITE)
        rays(sheet, 0, 0, 130, tint(place.colour, 0.1))
        sheet.picture(58, 43, scenery.aloft, 22)
        waves(sheet, -9, tint(SEA, 0.16), 0)
        sheet.curve(scenery.shore, scenery.land, INK, 1.1)
        sheet.picture(0, 40, place.icon, 84)
        sun(sheet, -59, 41, 9)
        for x, icon in zip((-49, 49), scenery.ashore, strict=True):
            sheet.picture(x, 2, icon, 23)
        smile(sheet, 0, -9)
        waves(sheet, -22, tint(SEA, 0.26), 7)
        for x in (-38, 38):
            sheet.picture(x, -66, scenery.afloat, 15)
    sheet.circle(0, 0, RADIUS, line=place.colour, pen=4)


def _plain(sheet: Sheet, place: Island) -> None:
    """A theme's own picture stands alone, since Saturn has no beach."""
    with sheet.at(0, 0):
        sheet.clip_circle(RADIUS)
        sheet.circle(0, 0, RADIUS, WHITE)
        rays(sheet, 0, 26, 150, tint(place.colour, 0.1))
        sheet.picture(0, 26, place.icon, 98, place.colour, INK if place.icon.code else "")
    sheet.circle(0, 0, RADIUS, line=place.colour, pen=4)


def around(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def rays(sheet: Sheet, x: float, y: float, length: float, colour: str) -> None:
    for angle in range(0, 360, 24):
        sheet.lines([(x, y), around(length, angle, x, y), around(length, angle + 12, x, y)], colour)


def sun(sheet: Sheet, x: float, y: float, radius: float) -> None:
    for angle in range(0, 360, 36):
        ray = [around(radius + reach, angle, x, y) for reach in (2.7, 5.4)]
        sheet.lines(ray, line=ORANGE, pen=1.5)
    sheet.circle(x, y, radius, SUN, INK, 0.9)
    with sheet.at(x, y - radius / 8, radius / 22):
        smile(sheet, 0, 0)


def smile(sheet: Sheet, x: float, y: float) -> None:
    for side in (-1, 1):
        sheet.circle(x + side * 15, y - 3.5, 3.2, tint(RED, 0.4))
        sheet.circle(x + side * 9, y + 2, 2.6, INK)
        sheet.circle(x + side * 9 + 0.8, y + 2.9, 0.8, WHITE)
    sheet.curve([around(6, angle, x, y) for angle in range(205, 336, 26)], line=INK, pen=1.3)


def waves(sheet: Sheet, y: float, colour: str, shift: float) -> None:
    """The sea from `y` down, to be clipped by the caller."""
    crest = [(step * 8 + shift, y + 1.6 * (-1) ** step) for step in range(-14, 15)]
    sheet.curve([(-130, -130), *crest, (130, -130)], colour, SEA, 0.8)


def badge(sheet: Sheet, x: float, y: float, place: Island, radius: float) -> None:
    """The island's picture alone, for where the illustration would be too small."""
    sheet.circle(x, y, radius, tint(place.colour, 0.12), place.colour, radius / 14)
    sheet.picture(x, y, place.icon, radius * 1.35, place.colour)


PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8)}
PIPS[6] = (0, 2, 3, 5, 6, 8)


def die_face(sheet: Sheet, x: float, y: float, face: int, size: float) -> None:
    sheet.box(x, y, (size, size), WHITE, INK, size / 16, size / 5)
    for pip in PIPS[face]:
        row, column = divmod(pip, 3)
        sheet.circle(x + (column - 1) * size / 3.9, y + (row - 1) * size / 3.9, size / 10.5, INK)
