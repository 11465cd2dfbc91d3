"""Chooses the columns that hold the children's names, and puts each name together."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from hopbox.common.lists import ListError, Row
from hopbox.common.lists.rows import most
from hopbox.people.lists.headings import GOES_BY, Holds, heading, plain
from hopbox.people.lists.names import (
    Child,
    after_capitals,
    bare,
    could_be_name,
    first_name_first,
    has_letters,
    is_suffix,
)

_SAMPLE = 200  # rows enough to tell what a column holds


class Plan(Struct, frozen=True):
    # Each part of the name lists its columns, best first. A row gives the first that it fills.
    parts: Sequence[Sequence[int]]
    guessed: bool = False  # no heading says which part comes first
    side_by_side: bool = False  # each column is a list of its own
    surname_first: bool = False  # with no comma after it

    @property
    def columns(self) -> list[int]:
        return [part[0] for part in self.parts]

    def children(self, row: Row) -> Iterator[Child]:
        cells = [
            next(filter(has_letters, (bare(row.cell(at)) for at in part)), "")
            for part in self.parts
        ]
        name, surname = cells[0], " ".join(filter(None, cells[1:]))
        if self.side_by_side:
            yield from (Child(row.line, cell) for cell in cells)
        elif self.guessed:
            yield Child(row.line, *(first_name_first(" ".join(it)) for it in (cells, cells[::-1])))
        elif self.surname_first and "," not in name:
            surname, _, given = name.rpartition(" ")
            yield Child(row.line, after_capitals(name) or f"{given} {surname}", name)
        else:
            whole = name.endswith(f" {surname}") or name.startswith(f"{surname},")
            yield Child(row.line, first_name_first(name if whole else f"{name} {surname}"))


def choose(header: Row | None, rows: Sequence[Row], wordy: Sequence[int]) -> Plan:
    if not wordy:
        raise ListError("roster.empty")
    rows = rows[:_SAMPLE]
    if header and (parts := [part for part in _by_heading(header, wordy, rows) if part]):
        first = heading(header.cell(parts[0][0]))
        return Plan(parts, surname_first=bool(first and first.surname_first and len(parts) == 1))
    if unknown := [at for at in wordy if not (header and heading(header.cell(at)))]:
        return _guess(unknown, rows)
    raise ListError("roster.which-column", header.line if header else None)


def _by_heading(header: Row, wordy: Sequence[int], rows: Sequence[Row]) -> list[list[int]]:
    # A heading that comes again is the parent's; one over numbers is an id.
    once = (at for at in wordy if header.cell(at) not in header.cells[:at])
    found = {at: said for at in once if (said := heading(header.cell(at)))}

    def holding(holds: Holds) -> list[int]:
        columns = [at for at in found if found[at].holds is holds]
        return sorted(columns, key=lambda at: found[at].rank)

    first, last, second = holding(Holds.FIRST), holding(Holds.LAST), holding(Holds.SECOND_LAST)
    nickname = [at for at in holding(Holds.NAME) if found[at].rank == GOES_BY]
    name = [at for at in holding(Holds.NAME) if at not in nickname]
    whole = holding(Holds.WHOLE)
    if first and name and not last:
        # In "Name;Vorname" and "Nom;Prénom" the name is the surname, unless it holds both.
        pairs = [(row.cell(name[0]), plain(row.cell(first[-1]))) for row in rows]
        if not most("," in both or f" {one} " in f" {plain(both)} " for both, one in pairs if one):
            last, name = name, []
    if last or second:
        given = nickname + (first or name or whole or holding(Holds.CHILD))
        return [sorted(given, key=lambda at: found[at].rank), last, second]
    return [nickname + (whole or name or holding(Holds.CHILD) or first)]


def _guess(columns: Sequence[int], rows: Sequence[Row]) -> Plan:
    """The columns that read like names: wordy, mostly filled and mostly different."""
    table = {at: [bare(row.cell(at)) for row in rows] for at in columns}
    lettered = [at for at in table if most(map(has_letters, table[at]))]
    wordy = [at for at in lettered if most(map(could_be_name, table[at]))]
    # A column of one teacher, of a few teams, or of F and M is not varied.
    different = {at: {it for it in table[at] if it[1:] or not it.isascii()} for at in lettered}
    varied = [at for at in lettered if len(different[at]) * 2 > len(rows)]
    chosen = [at for at in wordy if at in varied]
    if chosen[1:] and all(at and most(r.cell(at - 1).isdigit() for r in rows) for at in chosen):
        return Plan([[at] for at in chosen], side_by_side=True)  # each has its own numbers
    if len(chosen) > 1 and all(most(" " in cell for cell in table[at]) for at in chosen):
        # Whole names side by side are all children, unless shared surnames show their parents.
        pairs = zip(table[chosen[0]], table[chosen[1]], strict=True)
        kin = sum(bool(set(re.findall(r"\w+", a)) & set(b.split()[-1:])) for a, b in pairs)
        chosen = chosen[:1] if kin * 4 >= len(rows) else chosen
        return Plan([[at] for at in chosen], side_by_side=len(chosen) > 1)
    mail = not wordy and any("@" in cell[1:] for at in lettered for cell in table[at])
    if len(chosen) > 2 or mail or (not chosen and len(lettered) > 1 and (varied or not wordy)):
        raise ListError("roster.which-column", rows[0].line)
    if chosen[1:] and (chosen[1] > chosen[0] + 1 or most("," in it for it in table[chosen[0]])):
        chosen.pop()  # the second is someone else
    return Plan([[at] for at in chosen or (wordy or lettered or columns)[:1]], guessed=True)


def rejoined(row: Row, at: int) -> Row:
    """Mends a "Last, First" that was typed without quotes and so fell into two cells."""
    if not could_be_name(row.cell(at + 1)) or f"{row.cell(at)}, " not in row.text:
        return row
    end = at + 3 if is_suffix(row.cell(at + 2)) or is_suffix(row.cell(at + 1)) else at + 2
    cells = (*row.cells[:at], ", ".join(row.cells[at:end]), *row.cells[end:])
    return Row(row.line, cells, row.filled, row.text, row.typed)
