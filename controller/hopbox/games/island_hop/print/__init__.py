"""Island Hop's pages in the kit."""

from hopbox.gamekit.print import (
    Atlas,
    Part,
    Printed,
    Sheet,
    art,
    colours,
    icons,
    pair,
    pictures,
    rules,
)
from hopbox.games.island_hop.print import die


def _rules(sheet: Sheet, islands: Atlas) -> None:
    with sheet.page(sheet.words("preset.island-hop")):
        steps = (icons.RUN, pictures.AIRPORT, icons.HAND, pictures.STAMP, pictures.TROPHY)
        rules.draw(sheet, "island-hop", pictures.ISLAND, steps)
        for face in range(1, 7):
            with sheet.at((face - 3.5) * 32, 80):
                _die_key(sheet, pair(islands, face), face)


def _die_key(sheet: Sheet, places: Atlas, face: int) -> None:
    sheet.box(
        0,
        0,
        (30, 38),
        colours.tint(colours.SEA, 0.08) if places else colours.tint(colours.SUN, 0.3),
    )
    art.die_face(sheet, 0, 12.5, face, 8.5)
    for x, place in zip((-7, 7), places, strict=False):
        art.badge(sheet, x, 0, place, 6)
        sheet.text(0, -12.6 - x / 3, place.name, 3.5, 27, place.colour)
    if not places:
        sheet.icon(0, 0, pictures.ISLAND, 13, colours.GREEN, colours.INK)
        sheet.text(0, -12.5, sheet.words("kit.die.hop"), 4.4, 27)


PRINTED = Printed(rules=_rules, parts=(Part("die", 1, die.draw),))
