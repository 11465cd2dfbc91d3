"""Hop to It's 21 tokens and three discs, on one page."""

from hopbox.gamekit.print import REGULAR, TOP, Atlas, Sheet, art, colours, icons, printable
from hopbox.games.hop_to_it import pictures
from hopbox.games.hop_to_it.pictures import TOKENS

TOKEN = 37
DISC = 58  # wider than a token's diagonal
COLOURS = (
    colours.SUN, colours.GREEN, colours.RED, colours.SUN, colours.RED, colours.BLUE, colours.ORANGE,
    colours.SUN, colours.PINK, colours.PURPLE, colours.ORANGE, colours.SEA, colours.PINK,
    colours.PURPLE, colours.BLUE, colours.RED, colours.PINK, colours.ORANGE, colours.SUN,
    colours.GREEN, colours.GREY,
)  # fmt: skip
DISC_COLOURS = (colours.RED, colours.GREEN, colours.BLUE)


def draw(sheet: Sheet, islands: Atlas) -> None:
    with sheet.page(sheet.words("kit.tokens")):
        for index in range(len(TOKENS)):
            row, column = divmod(index, 5)
            with sheet.at((column - 2) * TOKEN, TOP - 1 - (row + 0.5) * TOKEN):
                sheet.box(0, 0, (TOKEN, TOKEN), line=colours.GREY, pen=0.2, corner=0)
                token(sheet, index + 1)
                name = printable(pictures.token(sheet.theme, index + 1, sheet.words).name, "")
                sheet.text(0, -13, name, 3.8, TOKEN - 8, font=REGULAR)
        sheet.paragraph(20, -39, sheet.words("kit.tokens.note"), 4.4, (130, 28))
        for index, colour in enumerate(DISC_COLOURS):
            with sheet.at((index - 1) * 63, -93):
                disc(sheet, colour)


def token(sheet: Sheet, number: int) -> None:
    colour = COLOURS[number - 1]
    sheet.box(0, 0, (TOKEN - 3, TOKEN - 3), line=colour, pen=0.8, corner=5)
    sheet.picture(
        0, 2.7, pictures.token(sheet.theme, number, sheet.words).icon, 24, colour, colours.INK
    )


def disc(sheet: Sheet, colour: str) -> None:
    """Busy on purpose: a picture shows through plain paper."""
    sheet.circle(0, 0, DISC / 2, colours.tint(colour, 0.55), colours.INK, 0.5)
    art.rays(sheet, 0, 0, DISC / 2 - 2, colour)
    sheet.circle(0, 0, 12, colour, colours.WHITE, 1.2)
    sheet.icon(0, 0.5, icons.STAR, 17, colours.WHITE)
