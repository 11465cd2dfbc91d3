"""Finds a list's separator, and the row that heads its columns."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import islice

from hopbox.common.lists.rows import Lines, ListError, Row, has_figures, most, read_rows

SEPARATORS = "\t;|,"  # the comma last, as it also stands inside a cell
TOP_ROWS = 30  # how far down the header may stand
LEFT_COLUMNS = 60  # how far right a column may stand and still be looked at


class Known(IntEnum):
    """How much a cell sounds like a heading, to whoever wants the list."""

    NO = 0
    OTHER = 1  # of a column that is not wanted, such as "Age"
    MAYBE = 2  # of a wanted column, but it could be an entry too, such as "Child"
    SURE = 3  # no entry is called this


Headings = Callable[[str], Known]


def split(lines: Lines, declared: str | None, known: Headings) -> tuple[list[Row], str]:
    def best(lines: Lines) -> tuple[tuple[int, bool], str]:
        fits = [(_fit(lines, mark, known), mark) for mark in declared or SEPARATORS]
        return max(fits, key=lambda pair: pair[0])

    fit, separator = best(lines)
    aligned = {number: re.sub(" {2,}", "\t", line.strip()) for number, line in lines.items()}
    if _fit(aligned, "\t", known)[0] > fit[0]:  # columns lined up with spaces
        lines, separator = aligned, "\t"
    rows = list(read_rows(lines, separator))
    if all(len(row.cells) == 1 for row in rows):
        # A spreadsheet that expects another separator saves each whole line as one quoted cell.
        inner = {row.line: row.cells[0] for row in rows}
        (headings, _), mark = best(inner)
        if headings:
            return list(read_rows(inner, mark)), mark
    return rows, separator


def _fit(lines: Lines, separator: str, known: Headings) -> tuple[int, bool]:
    """How well a separator splits the list: by the headings that it uncovers, then by the rows."""
    rows: list[Row] = []
    with suppress(ListError):  # reported later, if this is the separator after all
        rows.extend(islice(read_rows(lines, separator), TOP_ROWS))
    header = find_header(rows, known)
    count = _weight(header, known)[1] if header else 0
    if count == 1 and header and len(header.filled) < 3:
        count = 0  # one heading shows no separator
    # Titles have no separator, so the count starts at the first line that has one.
    parted = [separator in re.sub('"[^"]*"', "", lines[row.line]) for row in rows]
    body = parted[parted.index(True) :] if sum(parted) > 1 else parted
    return count, separator == "," or 0 < len(body) <= 2 * sum(body)


def find_header(rows: Sequence[Row], known: Headings) -> Row | None:
    """A title such as "Students" has fewer headings than the header below it."""
    top = rows[: 2 * TOP_ROWS]
    found = [r for at, r in enumerate(top[:TOP_ROWS]) if _heads(r, top[:at], top[at + 1 :], known)]
    return max(found, key=lambda row: _weight(row, known), default=None)


def _weight(row: Row, known: Headings) -> tuple[bool, int]:
    levels = [known(cell) for cell in row.filled[:LEFT_COLUMNS]]
    return len(levels) > 1 and max(levels) > Known.OTHER, sum(map(bool, levels))


def _heads(row: Row, above: Sequence[Row], below: Sequence[Row], known: Headings) -> bool:
    """A word alone never decides it: the row must also stand, and look, as a header does."""
    below = [other for other in below if other.cells != row.cells]
    if len(row.filled) == 1:  # over a table, one word is a title
        wide = most(len(other.filled) > 1 and not other.typed for other in below)
        return known(row.filled[0]) is Known.SURE and not wide
    cells = {at: cell for at, cell in enumerate(row.cells[:LEFT_COLUMNS]) if cell}
    # A word that comes again in its column is a value, such as the role "Student".
    levels = [
        level
        for at, cell in cells.items()
        if (level := known(cell)) and not (level is Known.OTHER and has_figures(cell))
        if sum(other.cell(at) == cell for other in (*above, *below)) * 3 <= len(below)
    ]
    sure = Known.SURE in levels
    if (sure and len(levels) > 1) or (below and levels.count(Known.MAYBE) > 1):
        return True
    if any(len(other.filled) >= len(cells) and ":" not in other.text for other in above):
        return False
    if sure or len(levels) == len(cells):  # but "Teacher, Room" over a wider table is a title
        return sure or not below or len(below[0].filled) <= len(cells)
    if Known.MAYBE in levels and most(len(other.filled) * 2 < len(cells) for other in below):
        return True  # a grid that is still to be filled in
    # Words over columns of figures, as "Age" is, show a header in any language.
    over_figures = [
        cell
        for at, cell in cells.items()
        if not has_figures(cell)
        if sum(has_figures(other.cell(at)) for other in below) * 4 > len(below) * 3
    ]
    if any(cell[0].isdigit() for cell in row.filled):
        return False
    return any(map(known, over_figures)) or (len(over_figures) > 1 and len(below) > 2)
