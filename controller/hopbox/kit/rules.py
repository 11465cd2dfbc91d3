"""One page of rules for each game."""

from collections.abc import Sequence

from hopbox.kit import art, colours, icons, tokens
from hopbox.kit.atlas import Atlas, pair
from hopbox.kit.colours import FAINT, GREEN, INK, SEA, SUN, tint
from hopbox.kit.lettering import BOLD, REGULAR
from hopbox.kit.sheet import LEFT, WIDTH, Sheet
from hopbox.render import pictures
from hopbox.render.pictures import Icon

STEP = 25


def island_hop(sheet: Sheet, islands: Atlas) -> None:
    with sheet.page(sheet.words("preset.island-hop")):
        steps = (icons.RUN, pictures.AIRPORT, icons.HAND, pictures.STAMP, pictures.TROPHY)
        _rules(sheet, "island-hop", steps)
        for face in range(1, 7):
            with sheet.at((face - 3.5) * 32, 80):
                _die_key(sheet, pair(islands, face), face)


def hop_to_it(sheet: Sheet) -> None:
    with sheet.page(sheet.words("preset.hop-to-it")):
        steps = (icons.SHUFFLE, icons.EYE, icons.VOICE, pictures.HOURGLASS, pictures.TROPHY)
        _rules(sheet, "hop-to-it", steps)
        for spot, number in enumerate((12, 5, 16, 10, 21, 13)):
            with sheet.at((spot - 2.5) * 32, 75, 0.5):
                if spot in (1, 2):
                    tokens.disc(sheet, colours.DISCS[spot - 1])
                else:
                    tokens.token(sheet, number)
        leap = [(-44, 91), (-32, 97), (-14, 99), (4, 95), (15, 86)]
        with sheet.dashed():
            sheet.curve(leap, line=colours.RED, pen=0.8)
        sheet.lines([(11, 86.8), (15, 86), (14.8, 90)], line=colours.RED, pen=0.8)


def _die_key(sheet: Sheet, places: Atlas, face: int) -> None:
    sheet.box(0, 0, (30, 38), tint(SEA, 0.08) if places else tint(SUN, 0.3))
    art.die_face(sheet, 0, 12.5, face, 8.5)
    for x, place in zip((-7, 7), places, strict=False):
        art.badge(sheet, x, 0, place, 6)
        sheet.text(0, -12.6 - x / 3, place.name, 3.5, 27, place.colour)
    if not places:
        sheet.icon(0, 0, pictures.ISLAND_HOP, 13, GREEN, INK)
        sheet.text(0, -12.5, sheet.words("kit.die.hop"), 4.4, 27)


def _rules(sheet: Sheet, game: str, steps: Sequence[Icon]) -> None:
    def say(part: str) -> str:
        return sheet.words(f"kit.{game}.{part}")

    sheet.icon(LEFT + 11, 116, pictures.PRESETS[game], 21, SUN, INK)
    sheet.text(LEFT + 26, 120, sheet.words(f"preset.{game}"), 13, 160, left=True)
    sheet.text(LEFT + 26, 108, say("aim"), 4.6, 163, FAINT, REGULAR, left=True)
    for step, icon in enumerate(steps, 1):
        y, colour = 78 - step * STEP, colours.ISLANDS[step - 1]
        sheet.circle(LEFT + 10, y - 7, 9.5, tint(colour, 0.14))
        sheet.icon(LEFT + 10, y - 7, icon, 12.5, colour)
        sheet.text(LEFT + 24, y, f"{step}. {say(f'title{step}')}", 5.2, 165, colour, left=True)
        text = say(f"step{step}")
        sheet.paragraph(LEFT + 24, y - 3.6, text, 4.1, (WIDTH - 25, STEP - 8), left=True)
    for x, part, colour in ((-48.5, "more", SUN), (48.5, "box", SEA)):
        sheet.box(x, -99, (93, 58), tint(colour, 0.13))
        sheet.text(x - 42, -76.5, sheet.words(f"kit.rules.{part}"), 4.8, 84, INK, BOLD, left=True)
        sheet.paragraph(x - 42, -81, say(part), 4.3, (84, 45), left=True)
