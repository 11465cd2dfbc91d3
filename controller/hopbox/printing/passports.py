"""Passports, four to a page, with the stamps in the same grid as on the OLED."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from hopbox.engine.results import Result
from hopbox.people import animals, codes
from hopbox.people.groups import Child
from hopbox.printing import colours
from hopbox.printing.atlas import Atlas, Island
from hopbox.printing.colours import FAINT, INK, WHITE, tint
from hopbox.printing.lettering import BOLD, REGULAR, printable
from hopbox.printing.printed import Part
from hopbox.printing.sheet import TOP, WIDTH, Sheet
from hopbox.render import pictures
from hopbox.words import Words

PER_PAGE = 4
PITCH = 63
COVER = -70  # the middle of the part that holds the name


class Holder(Struct, frozen=True):
    number: int
    name: str = ""
    team: str = ""
    animal: str = ""
    stamps: tuple[int, ...] = ()
    won: bool = False
    code: str = ""  # for the scanner at the passport desk
    by_hand: bool = True  # leaves a line to write the name on


def part(names: Sequence[str | Child]) -> Part:
    def draw_named(sheet: Sheet, islands: Atlas) -> None:
        draw(sheet, islands, for_names(names, sheet.words))

    pages = ceil(len(names) / PER_PAGE)
    return Part("passports", pages, draw_named) if names else Part("passports", 3, draw_blanks)


def draw_blanks(sheet: Sheet, islands: Atlas) -> None:
    """The first twelve animals, each with a line for a name."""
    names = map(animals.nth, range(3 * PER_PAGE))
    holders = [
        Holder(place + 1, sheet.words.player(name), animal=name, code=codes.of_animal(place))
        for place, name in enumerate(names)
    ]
    draw(sheet, islands, holders)


def for_names(names: Sequence[str | Child], words: Words) -> list[Holder]:
    """A child of a group has their animal on it, and a code that is no namesake's."""
    return [
        _named(number, each, "", words)
        if isinstance(each, str)
        else replace(_named(number, each.name, each.id, words), animal=each.animal)
        for number, each in enumerate(names, 1)
    ]


def for_result(result: Result, words: Words) -> list[Holder]:
    """Each member of a team gets a passport with the team's stamps."""
    holders: list[Holder] = []
    for number, row in enumerate(result.rows, 1):
        shown = words.player(row.name, row.own_name)
        team = printable(shown, words("kit.team", number=number)) if row.members else ""
        for name in row.members or [shown]:
            written = name if row.members else row.name
            holders.append(
                replace(
                    _named(len(holders) + 1, name, "", words),
                    team=team,
                    animal=row.animal or row.name,
                    stamps=row.stamps,
                    won=row.won,
                    code=_code(written, result.children.get(written, "")),
                )
            )
    return holders


def _named(number: int, name: str, child_id: str, words: Words) -> Holder:
    stand_in = words("kit.hopper", number=number)
    printed = printable(name, stand_in)
    return Holder(number, printed, code=_code(name, child_id), by_hand=stand_in in printed)


def _code(name: str, child_id: str) -> str:
    return codes.of_child(child_id) if child_id else codes.of_name(name)


def draw(sheet: Sheet, islands: Atlas, holders: Sequence[Holder]) -> None:
    for first in range(0, len(holders), PER_PAGE):
        bookmark = "" if first else sheet.words("kit.passports")
        with sheet.page(bookmark, sheet.words("kit.passport.note")):
            for row, holder in enumerate(holders[first : first + PER_PAGE]):
                with sheet.at(0, TOP - (row + 0.5) * PITCH):
                    _passport(sheet, islands, holder)


def _passport(sheet: Sheet, islands: Atlas, holder: Holder) -> None:
    look = animals.look(holder.animal)
    colour = look.colour if look else colours.ANIMALS[(holder.number - 1) % len(colours.ANIMALS)]
    sheet.box(0, 0, (WIDTH - 1, PITCH - 3), line=INK, corner=5)
    sheet.box(COVER, 0, (45, PITCH - 7), tint(colour, 0.5), corner=3.5)
    sheet.text(COVER, 24.3, sheet.words("kit.passport"), 4.6, 40)
    sheet.circle(COVER, 13, 7.8, WHITE, INK)
    sheet.picture(COVER, 13, look.icon if look else pictures.PASSPORT, 11)
    if holder.won:
        sheet.picture(COVER + 15.5, 13, pictures.TROPHY, 9, colours.SUN, INK)
    sheet.text(COVER - 15.5, 13, str(holder.number), 5, 9)
    sheet.box(COVER, -11.5, (42, 30), WHITE, corner=2.5)
    sheet.barcode(COVER, -21.5, holder.code, 7)
    _name(sheet, holder)
    for place in islands:
        row, column = divmod(place.number - 1, 5)
        stamped = place.number in holder.stamps
        with sheet.at(-32 + column * 27.7, 17 - row * 28.5):
            sheet.reuse(f"stamp{place.number}{stamped}", partial(_stamp, sheet, place, stamped))


def _name(sheet: Sheet, holder: Holder) -> None:
    top, bottom = 3.0, -17.0
    if holder.team:
        sheet.text(COVER, 1, holder.team, 3.2, 38, FAINT, REGULAR)
        top = -1.5
    if holder.by_hand:
        sheet.lines([(COVER - 18, -15.5), (COVER + 18, -15.5)], line=FAINT, pen=0.25)
        bottom = top - 7
    if holder.name:
        sheet.paragraph(COVER, (top + bottom) / 2, holder.name, 7, (38, top - bottom), INK, BOLD)


def _stamp(sheet: Sheet, place: Island, stamped: bool) -> None:
    if stamped:
        with sheet.at(0, 0, turn=place.number * 17 % 36 - 18):
            sheet.circle(0, 0, 10, line=place.colour, pen=0.7)
            sheet.circle(0, 0, 8.5, tint(place.colour, 0.15), place.colour, 1.1)
            sheet.picture(0, 0, place.icon, 12, place.colour)
    else:  # an outline, for the child to colour in
        with sheet.dashed(1.2):
            sheet.circle(0, 0, 10, line=place.colour, pen=0.45)
        sheet.icon(0, 0, place.icon, 13, tint(place.colour, 0.15), place.colour)
    sheet.paragraph(0, -13.6, place.name, 3.6, (26, 6), INK, BOLD)
