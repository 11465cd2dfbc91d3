"""A die to cut out, fold and glue."""

from hopbox.gamekit.print import BOLD, REGULAR, Atlas, Sheet, art, colours, pair, pictures

SIDE, TAB = 56, 9
# Each face's column and row in the cross, so that opposite faces add up to seven.
NET = {1: (0, 0), 2: (0, 1), 6: (0, 2), 5: (0, 3), 3: (-1, 1), 4: (1, 1)}
# The seven glued edges, as turns from a face's top.
TABS = {3: (0, 90, 180), 4: (0, 180, 270), 5: (180,)}


def draw(sheet: Sheet, islands: Atlas) -> None:
    with sheet.page(sheet.words("kit.die"), sheet.words("kit.die.note")):
        for face, (column, row) in NET.items():
            with sheet.at(column * SIDE, 94 - row * SIDE):
                for turn in TABS.get(face, ()):
                    with sheet.at(0, 0, turn=turn):
                        _tab(sheet)
                _face(sheet, islands, face)


def _tab(sheet: Sheet) -> None:
    edge = SIDE / 2
    outline = [(-edge, edge), (TAB - edge, edge + TAB), (edge - TAB, edge + TAB), (edge, edge)]
    sheet.lines(outline, colours.tint(colours.GREY, 0.2), colours.INK, 0.3)
    sheet.text(0, edge + TAB / 2, sheet.words("kit.die.glue"), 3.5, 30, colours.FAINT, REGULAR)


def _face(sheet: Sheet, islands: Atlas, face: int) -> None:
    places = pair(islands, face)
    sheet.box(
        0, 0, (SIDE, SIDE), "" if places else colours.tint(colours.SUN, 0.35), colours.INK, 0.3, 0
    )
    art.die_face(sheet, 0, 20, face, 10)
    for x, place in zip((-13.3, 13.3), places, strict=False):
        art.badge(sheet, x, 0, place, 12)
        sheet.paragraph(x, -19.5, place.name, 4.8, (24.5, 12), place.colour, BOLD)
    if not places:
        sheet.icon(0, -1, pictures.ISLAND, 28, colours.GREEN, colours.INK)
        sheet.text(0, -20.5, sheet.words("kit.die.hop"), 8, 50)
