"""The thirteen floor markers, one a page."""

from hopbox.kit import art, icons
from hopbox.kit.atlas import Atlas, Island
from hopbox.kit.colours import BLUE, FAINT, GREY, INK, ORANGE, PURPLE, SEA, STOP, SUN, WHITE, tint
from hopbox.kit.lettering import BOLD
from hopbox.kit.sheet import Sheet
from hopbox.render import pictures

DIAMETER = 186  # cut out, it fits the recess of the lit marker in hardware/models
PLANES = {3: icons.LANDING, 2: pictures.AIRPORT, 1: icons.TAKE_OFF}


def draw(sheet: Sheet, islands: Atlas) -> None:
    note = sheet.words("kit.marker.note")
    for place in islands:
        with sheet.page(place.name, note):
            _cut_line(sheet)
            _island(sheet, place)
    for turns in PLANES:
        with sheet.page(sheet.words("kit.skip", count=turns), note):
            _cut_line(sheet)
            _airport(sheet, turns)


def _cut_line(sheet: Sheet) -> None:
    sheet.circle(0, 0, DIAMETER / 2, line=GREY, pen=0.2)
    sheet.icon(*art.around(DIAMETER / 2 + 6, 125), icons.SCISSORS, 6, FAINT)


def _island(sheet: Sheet, place: Island) -> None:
    art.island(sheet, place)
    _banner(sheet, place.name, place.colour)
    sheet.circle(-13, -71, 10, place.colour, WHITE, 1)
    sheet.text(-13, -71, str(place.number), 14, 15, WHITE)
    art.die_face(sheet, 13, -71, place.face, 17)


def _banner(sheet: Sheet, text: str, colour: str) -> None:
    sheet.box(0, -42, (136, 29), WHITE, colour, 1.6, 14)
    sheet.paragraph(0, -42, text, 21, (122, 27), colour, BOLD)


def _airport(sheet: Sheet, turns: int) -> None:
    with sheet.at(0, 0):
        sheet.clip_circle(art.RADIUS)
        art.rays(sheet, 0, 0, 130, tint(SEA, 0.1))
        sheet.box(0, -55, (190, 92), tint(GREY, 0.4), INK, 1, 0)
        with sheet.dashed(7):
            sheet.lines([(-90, -18), (90, -18)], line=WHITE, pen=2.2)
        for x, y, size in ((-70, 22, 20), (8, 72, 24)):
            sheet.icon(x, y, icons.CLOUD, size, WHITE, SEA)
        sheet.icon(34, 28, PLANES[turns], 66, BLUE, INK)
        sheet.text(-32, 30, str(turns), 92, 60, STOP)
        for case, colour in enumerate((ORANGE, PURPLE, SUN)[:turns]):
            sheet.icon((case - (turns - 1) / 2) * 22, -72, icons.SUITCASE, 21, colour, INK)
    sheet.circle(0, 0, art.RADIUS, line=STOP, pen=4)
    _banner(sheet, sheet.words("kit.skip", count=turns), STOP)
