"""Hop to It's pages in the kit, and the border of its certificate."""

from hopbox.gamekit.print import Atlas, Part, Printed, Sheet, colours, icons, pictures, rules
from hopbox.games.hop_to_it.pictures import TOKENS
from hopbox.games.hop_to_it.print import tokens


def _rules(sheet: Sheet, islands: Atlas) -> None:
    with sheet.page(sheet.words("preset.hop-to-it")):
        steps = (icons.SHUFFLE, icons.EYE, icons.VOICE, pictures.HOURGLASS, pictures.TROPHY)
        rules.draw(sheet, "hop-to-it", pictures.HOURGLASS, steps)
        for spot, number in enumerate((12, 5, 16, 10, 21, 13)):
            with sheet.at((spot - 2.5) * 32, 75, 0.5):
                if spot in (1, 2):
                    tokens.disc(sheet, tokens.DISC_COLOURS[spot - 1])
                else:
                    tokens.token(sheet, number)
        leap = [(-44, 91), (-32, 97), (-14, 99), (4, 95), (15, 86)]
        with sheet.dashed():
            sheet.curve(leap, line=colours.RED, pen=0.8)
        sheet.lines([(11, 86.8), (15, 86), (14.8, 90)], line=colours.RED, pen=0.8)


PRINTED = Printed(
    rules=_rules,
    parts=(Part("tokens", 1, tokens.draw),),
    border=tuple(zip(TOKENS, tokens.COLOURS, strict=True)),
)
