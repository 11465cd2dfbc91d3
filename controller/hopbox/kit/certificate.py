"""The winner's certificate."""

from hopbox.kit import art, colours, icons
from hopbox.kit.colours import FAINT, INK, SUN, WHITE, tint
from hopbox.kit.lettering import BOLD, REGULAR, printable
from hopbox.kit.printed import Border
from hopbox.kit.sheet import HEIGHT, WIDTH, Sheet
from hopbox.render import pictures
from hopbox.render.labels import known
from hopbox.results import Result, ResultRow


def draw(sheet: Sheet, result: Result, winner: ResultRow, number: int, border: Border) -> None:
    words = sheet.words
    stand_in = words("kit.team" if winner.members else "kit.hopper", number=number)
    name = printable(words.player(winner.name, winner.own_name), stand_in)
    with sheet.page():
        _border(sheet, border)
        sheet.text(0, 90, words("kit.certificate.title"), 19, 136, colours.ISLANDS[0])
        with sheet.at(0, 41):
            art.rays(sheet, 0, 0, 36, tint(SUN, 0.3))
            sheet.icon(0, 0, pictures.TROPHY, 56, SUN, INK)
            sheet.icon(0, 9, pictures.ANIMALS.get(winner.name, icons.STAR), 16, WHITE, INK)
        if stand_in in name:  # room to write what the font could not
            sheet.lines([(-60, -18), (60, -18)], line=FAINT, pen=0.3)
            sheet.text(0, -23, name, 6, 136)
        else:
            sheet.paragraph(0, -13, name, 18, (136, 28), INK, BOLD)
        won = words("kit.certificate.won", game=known(words, "preset", result.preset))
        sheet.text(0, -35, won, 8, 136, font=REGULAR)
        own = f"kit.certificate.{result.game}"
        score = words(own if words.has(own) else "kit.certificate.points", count=winner.score)
        sheet.text(0, -46, score, 8, 136, colours.GO)
        members = (
            printable(member, words("kit.hopper", number=place))
            for place, member in enumerate(winner.members, 1)
        )
        sheet.paragraph(0, -66, ", ".join(members), 4.6, (136, 26), FAINT)
        # The date is left to a pen: a Pi with no network does not know it.
        for x, label in ((-36, "date"), (36, "signed")):
            sheet.lines([(x - 29, -92), (x + 29, -92)], line=FAINT, pen=0.3)
            sheet.text(x, -96, words(f"kit.certificate.{label}"), 3.6, 58, FAINT, REGULAR)


def _border(sheet: Sheet, figures: Border) -> None:
    """The game's own pictures, all the way round."""
    sheet.box(0, 0, (WIDTH - 2, HEIGHT - 2), line=SUN, pen=1.6, corner=12)
    sheet.box(0, 0, (WIDTH - 42, HEIGHT - 42), line=SUN, pen=0.6, corner=5)
    half = [(-84 + step * 21.0, 118.0) for step in range(8)]
    half += [(84, 118 - step * 236 / 12) for step in range(12)]
    for index, (x, y) in enumerate(half + [(-x, -y) for x, y in half]):
        icon, colour = figures[index % len(figures)]
        sheet.icon(x, y, icon, 13, colour)
