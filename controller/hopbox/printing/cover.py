"""The first page: how to lay out the room, and what to print."""

from collections.abc import Sequence

from hopbox.printing import art, colours
from hopbox.printing.atlas import Atlas
from hopbox.printing.colours import FAINT, GREY, INK, SEA, STOP, WHITE, tint
from hopbox.printing.lettering import REGULAR
from hopbox.printing.printed import Part
from hopbox.printing.sheet import LEFT, WIDTH, Sheet
from hopbox.render import pictures

# The airport closes the oval between islands 10 and 1, as in the build guide's floor plan, so a
# chain of lights goes round the outside and nobody crosses it.
OVAL = (
    (46, -41), (14, -48), (-18, -48), (-50, -41), (-77, -15),
    (-77, 16), (-50, 42), (-18, 49), (14, 49), (46, 42),
)  # fmt: skip


def draw(sheet: Sheet, islands: Atlas, parts: Sequence[Part]) -> None:
    words = sheet.words
    with sheet.page(words("kit.title"), words("kit.cover.note")):
        sheet.text(0, 115, "Hopbox", 24, 88)
        sheet.text(0, 95, words("kit.cover.tagline"), 6, WIDTH, FAINT, REGULAR)
        for index, icon in enumerate(pictures.ANIMALS.values()):
            x = (-86, -71, -56, 56, 71, 86)[index]
            sheet.picture(x, 113 + index % 2 * 5, icon, 14, colours.ANIMALS[index], INK)
        with sheet.at(0, 21):
            _room(sheet, islands)
        sheet.text(LEFT, -53, words("kit.cover.start"), 6, 120, left=True)
        for step in range(1, 5):
            y = -45 - step * 15
            sheet.circle(LEFT + 4, y - 3, 3.8, colours.ISLANDS[step - 1])
            sheet.text(LEFT + 4, y - 3, str(step), 4.8, 6, WHITE)
            sheet.paragraph(LEFT + 11, y, words(f"kit.cover.step{step}"), 3.8, (112, 14), left=True)
        sheet.box(65, -84, (59, 70), tint(colours.SUN, 0.18))
        sheet.text(39, -56, words("kit.cover.pages"), 5, 52, left=True)
        first = 2
        for row, part in enumerate(parts):
            y = -66 - row * 54 // len(parts)
            pages = f"{first}–{first + part.pages - 1}" if part.pages > 1 else str(first)
            first += part.pages
            sheet.text(39, y, pages, 3.8, 12, left=True)
            sheet.text(53, y, part.title(words), 3.8, 39, font=REGULAR, left=True)


def _room(sheet: Sheet, islands: Atlas) -> None:
    sheet.box(0, 0, (WIDTH, 130), tint(SEA, 0.1), corner=10)
    for place, (x, y) in zip(islands, OVAL, strict=True):
        with sheet.at(x, y, 12.5 / art.RADIUS):
            art.island(sheet, place)
        sheet.box(x, y - 10.5, (27, 6), WHITE, place.colour, 0.4)
        sheet.text(x, y - 10.5, place.name, 3.8, 24, place.colour)
    art.die_face(sheet, -15, 10, 6, 14)
    sheet.paragraph(-15, -8, sheet.words("kit.cover.middle"), 4.4, (48, 14))
    sheet.box(78, 0, (26, 104), tint(GREY, 0.25), corner=6)
    sheet.text(78, 45, sheet.words("kit.airport"), 4.4, 23)
    for turns in (3, 2, 1):
        y = (turns - 2) * 29 - 5
        sheet.circle(78, y, 10.5, WHITE, STOP, 0.8)
        sheet.text(73.5, y, str(turns), 10, 8, STOP)
        sheet.icon(82, y, pictures.AIRPORT, 9, STOP)
