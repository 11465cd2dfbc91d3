"""Finds a list's separator and its header row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from hopbox.people.lists.asides import is_aside, is_lone_heading
from hopbox.people.lists.headings import Heading, Holds, heading
from hopbox.people.lists.names import has_figures
from hopbox.people.lists.reading import ListError
from hopbox.people.lists.rows import LEFT_COLUMNS, SEPARATORS, Lines, Row, read_rows, split_lines

TOP_ROWS = 30  # how far down the header may stand


def split(text: str) -> list[Row]:
    lines, declared = split_lines(text)
    separator = declared or max(SEPARATORS, key=lambda mark: _fit(lines, mark))
    aligned = {number: re.sub(" {2,}", "\t", line.strip()) for number, line in lines.items()}
    if _fit(aligned, "\t")[0] > _fit(lines, separator)[0]:  # columns lined up with spaces
        lines, separator = aligned, "\t"
    rows = list(read_rows(lines, separator))
    if all(len(row.cells) == 1 for row in rows):
        # A spreadsheet that expects another separator saves each whole line as one quoted cell.
        inner = {row.line: row.cells[0] for row in rows}
        separator = max(SEPARATORS, key=lambda mark: _fit(inner, mark))
        if _fit(inner, separator)[0]:
            return list(read_rows(inner, separator))
    return rows


def _fit(lines: Lines, separator: str) -> tuple[int, bool]:
    """How well a separator splits the list: by the headings that it uncovers, then by the rows."""
    rows: list[Row] = []
    with suppress(ListError):  # reported later, if this is the separator after all
        rows.extend(islice(read_rows(lines, separator), TOP_ROWS))
    header = find_header(rows)
    known = len(headings(header)) if header else 0
    body = [row for row in rows if not is_aside(row)] or rows
    # Either test counts: a spreadsheet pads one column with separators, or starts in column B.
    parted = sum(len(row.cells) > 1 or row.text.endswith(separator) for row in body)
    return known if known > 1 else 0, parted * 2 > len(body) or separator == ","


def headings(row: Row) -> dict[int, Heading]:
    cells = enumerate(row.cells[:LEFT_COLUMNS])
    return {at: found for at, cell in cells if cell and (found := heading(cell))}


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row that heads the columns. A title such as "Students" has fewer headings than it."""
    top = rows[: 2 * TOP_ROWS]
    found = [row for at, row in enumerate(top[:TOP_ROWS]) if _heads(row, top[:at], top[at + 1 :])]
    return max(found, key=_weight, default=None)


def _weight(row: Row) -> tuple[bool, int]:
    kinds = [found.holds for found in headings(row).values()]
    return len(row.filled) > 1 and any(kind is not Holds.OTHER for kind in kinds), len(kinds)


def _heads(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """A word alone never decides it: the row must also stand, and look, as a header does."""
    below = [other for other in below if other.cells != row.cells]
    if len(row.filled) == 1:
        # Over a table, one word is a title.
        wide = sum(len(other.filled) > 1 for other in below)
        return is_lone_heading(row) and wide * 2 <= len(below)
    # A word that comes again in its column is a value, such as the role "Student".
    known = [
        found
        for at, found in headings(row).items()
        if not (found.holds is Holds.OTHER and has_figures(row.cells[at]))
        and sum(other.cell(at) == row.cells[at] for other in (*above, *below)) * 3 <= len(below)
    ]
    kinds = {found.holds for found in known}
    sure = any(found.sure for found in known)
    if (sure and len(known) > 1) or {Holds.FIRST, Holds.LAST} <= kinds:
        return True
    if any(len(other.filled) >= len(row.filled) and not is_aside(other) for other in above):
        return False
    if sure:
        return not row.typed or len(row.cells) > 2 or Holds.CHILD not in kinds
    if len(known) == len(row.filled):
        return not below or len(below[0].filled) <= len(known)  # else "Teacher, Room" is a title
    over_figures = _words_over_figures(row, below)
    return any(map(heading, over_figures)) or (len(over_figures) > 1 and len(below) > 2)


def _words_over_figures(row: Row, below: Sequence[Row]) -> set[str]:
    """Such as "Age" over a column of ages. It shows a header in any language."""
    if any(cell[0].isdigit() for cell in row.filled):
        return set()
    return {
        cell
        for at, cell in enumerate(row.cells[:LEFT_COLUMNS])
        if cell and not has_figures(cell)
        if sum(has_figures(other.cell(at)) for other in below) * 4 > len(below) * 3
    }
