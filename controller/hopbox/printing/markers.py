"""The thirteen floor markers, on one sheet each or on four."""

from collections.abc import Callable
from functools import partial

from hopbox.engine.game import Game
from hopbox.engine.scene import Place
from hopbox.floor.places import EVERY_PLACE
from hopbox.printing import art, icons
from hopbox.printing.atlas import Atlas, Island
from hopbox.printing.colours import (
    BLUE,
    FAINT,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    SEA,
    STOP,
    SUN,
    WHITE,
    tint,
)
from hopbox.printing.lettering import BOLD
from hopbox.printing.sheet import Sheet
from hopbox.render import pictures

DIAMETER = 186  # cut out, it fits the recess of the lit marker in hardware/models
PLANES = {3: icons.LANDING, 2: pictures.AIRPORT, 1: icons.TAKE_OFF}
COUNT = len(EVERY_PLACE)
QUARTERS = ((-1, 1), (1, 1), (-1, -1), (1, -1))  # of a large marker, in the order of reading


def draw(sheet: Sheet, islands: Atlas, airports: int = len(PLANES)) -> None:
    for name, picture in _pictures(sheet, islands, airports):
        with sheet.page(name, sheet.words("kit.marker.note")):
            _cut_line(sheet)
            picture()


def own_places(game: Game) -> tuple[Place, ...]:
    """Those that the usual markers do not show."""
    return tuple(place for place in game.places if place not in EVERY_PLACE)


def draw_own(game: Game, sheet: Sheet, islands: Atlas) -> None:
    for place in own_places(game):
        usual = islands[(place.marker - 1) % len(islands)]
        name = sheet.words(place.label) if place.label else usual.name
        with sheet.page(name, sheet.words("kit.marker.note")):
            _cut_line(sheet)
            sheet.circle(0, 0, art.RADIUS, place.colour)
            sheet.circle(0, 29, 54, WHITE)
            sheet.picture(0, 29, place.icon or usual.icon, 78, place.colour, INK)
            _banner(sheet, name, place.colour)
            sheet.text(0, -72, str(place.marker), 14, 30, WHITE)  # the light that it lies on


def draw_large(sheet: Sheet, islands: Atlas, airports: int = len(PLANES)) -> None:
    """Twice as wide, a quarter to a page."""
    half = DIAMETER / 2
    for number, (name, picture) in enumerate(_pictures(sheet, islands, airports)):
        for index, (x, y) in enumerate(QUARTERS):
            with sheet.page("" if index else name, sheet.words("kit.large-marker.note")):
                _which_quarter(sheet, name, index)
                with sheet.at(0, 0):
                    sheet.clip_box((-half, -half), (DIAMETER, DIAMETER))
                    with sheet.at(-x * half, -y * half, 2):
                        sheet.reuse(f"marker{number}", picture)
                with sheet.dashed():
                    corners = [(-x, y), (-x, -y), (x, -y)]
                    sheet.lines([(a * half, b * half) for a, b in corners], line=INK, pen=0.2)


def _pictures(sheet: Sheet, islands: Atlas, airports: int) -> list[tuple[str, Callable[[], None]]]:
    used = [turns for turns in PLANES if turns <= airports]
    return [
        *((place.name, partial(_island, sheet, place)) for place in islands),
        *((sheet.words("kit.skip", count=n), partial(_airport, sheet, n)) for n in used),
    ]


def _which_quarter(sheet: Sheet, name: str, index: int) -> None:
    for other, (x, y) in enumerate(QUARTERS):
        sheet.box(-86 + x * 3, 115 + y * 3, (6, 6), FAINT if other == index else "", FAINT, 0.2, 0)
    sheet.text(-76, 115, f"{name} {index + 1}/{len(QUARTERS)}", 5, 160, FAINT, left=True)


def _cut_line(sheet: Sheet) -> None:
    sheet.circle(0, 0, DIAMETER / 2, line=GREY, pen=0.2)
    sheet.icon(*art.around(DIAMETER / 2 + 6, 125), icons.SCISSORS, 6, FAINT)


def _island(sheet: Sheet, place: Island) -> None:
    art.island(sheet, place)
    _banner(sheet, place.name, place.colour)
    art.die_face(sheet, 0, -72, place.face, 22)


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
