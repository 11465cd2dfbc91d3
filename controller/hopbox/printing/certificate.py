"""A certificate for every child, with a true award from their own game."""

from collections.abc import Sequence

from hopbox.common.icons import Icon
from hopbox.engine.results import Award, Result, ResultRow
from hopbox.people import animals
from hopbox.printing import art, colours, icons
from hopbox.printing.atlas import Atlas
from hopbox.printing.colours import FAINT, INK, SUN, WHITE, tint
from hopbox.printing.lettering import BOLD, REGULAR, printable
from hopbox.printing.printed import Border
from hopbox.printing.sheet import HEIGHT, WIDTH, Sheet
from hopbox.render import pictures
from hopbox.render.labels import known
from hopbox.words import Words


def draw_all(sheet: Sheet, result: Result, islands: Atlas, border: Border) -> None:
    """One for each child, the winners first. A game on paper with no names has a blank one."""
    words, count = sheet.words, 0
    border = border or tuple((island.icon, island.colour) for island in islands)
    if not result.rows:
        named = [(name, words("kit.hopper", number=n)) for n, name in enumerate(result.on_paper, 1)]
        for holder in named or (None,):
            row = ResultRow(holder[0] if holder else "", 0, False, award=_on_paper(words, result))
            title, lines = _praise(words, result, row, row.name, islands)
            _page(sheet, border, title, holder, (*lines, ""), icons.STAR)
    for number, row in sorted(enumerate(result.rows, 1), key=lambda pair: not pair[1].won):
        look = animals.look(row.animal or row.name)
        shown = words.player(row.name, row.own_name)
        for name in row.members or (shown,):
            title, lines = _praise(words, result, row, name if row.members else row.name, islands)
            count += 1
            stand_in = words("kit.hopper", number=count if row.members else number)
            team = printable(shown, words("kit.team", number=number)) if row.members else ""
            with_team = (*lines, words("kit.certificate.team", team=team) if team else "")
            picture = look.icon if look else icons.STAR
            _page(sheet, border, title, (name, stand_in), with_team, picture, won=row.won)


def _on_paper(words: Words, result: Result) -> Award:
    """The box has counted nothing, so it says only that they took part."""
    own = f"{result.game}-on-paper"
    return Award(own if words.has(f"kit.award.{own}") else "blank")


def _praise(
    words: Words, result: Result, row: ResultRow, name: str, islands: Atlas
) -> tuple[str, tuple[str, str]]:
    """The title, and two lines under the name."""
    game, own = known(words, "preset", result.preset), f"kit.certificate.{result.game}"
    score = words(own if words.has(own) else "kit.certificate.points", count=row.score)
    if row.won:
        return words("kit.certificate.title"), (words("kit.certificate.won", game=game), score)
    is_star = result.star and result.children.get(name) == result.star
    award = Award("birthday") if is_star else row.award or Award("good-sport")
    island = islands[award.place - 1].name if award.place else ""
    key, where = f"kit.award.{award.name}", f"kit.certificate.at-{result.preset}"
    deed = words(key, count=award.count, island=island) if words.has(key) else ""
    played = words(where if words.has(where) else "kit.certificate.played", game=game)
    return words(f"kit.award.{award.name}.title"), (
        deed,
        f"{played}, {score}" if row.score else played,
    )


def _page(
    sheet: Sheet,
    border: Border,
    title: str,
    holder: tuple[str, str] | None,
    lines: Sequence[str],
    picture: Icon,
    *,
    won: bool = False,
) -> None:
    """`holder` is a name, and what stands in for it if the font cannot write it."""
    words = sheet.words
    name = printable(*holder) if holder else ""
    with sheet.page():
        _border(sheet, border)
        sheet.text(0, 90, title, 19, 136, colours.ISLANDS[0])
        with sheet.at(0, 41):
            art.rays(sheet, 0, 0, 36, tint(SUN, 0.3))
            if won:
                sheet.picture(0, 0, pictures.TROPHY, 58)
                sheet.circle(0, 12, 10, WHITE)
                sheet.picture(0, 12, picture, 15)
            else:
                sheet.circle(0, 0, 24, WHITE, SUN, 2.4)
                sheet.picture(0, 0, picture, 33, SUN, INK)
        if holder is None or holder[1] in name:  # room to write it by hand
            sheet.lines([(-60, -18), (60, -18)], line=FAINT, pen=0.3)
            sheet.text(0, -23, name, 6, 136)
        else:
            sheet.paragraph(0, -13, name, 18, (136, 28), INK, BOLD)
        sheet.text(0, -35, lines[0], 8, 136, font=REGULAR)
        sheet.text(0, -46, lines[1], 8, 136, colours.GO)
        sheet.text(0, -60, lines[2], 6, 136, FAINT, REGULAR)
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
        sheet.picture(x, y, icon, 13, colour)
