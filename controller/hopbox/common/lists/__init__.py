"""The one reader of lists, pasted or uploaded: guests, classes, words, or questions and answers.

It gives rows of cells, and leaves out titles and notes. What the cells mean is the caller's job.
"""

import re

from msgspec import Struct

from hopbox.common import textfile
from hopbox.common.lists.header import Headings, Known, find_header, split
from hopbox.common.lists.rows import (
    LONGEST_CELL,
    Lines,
    ListError,
    Row,
    make_row,
    shortened,
    split_lines,
)
from hopbox.common.lists.shape import HEADING, NOTE, TITLE, asides, unmarked

__all__ = [
    "HEADING", "LONGEST_CELL", "NOTE", "TITLE", "Known", "ListError", "Row", "Table", "lines",
    "make_row", "read", "shortened",
]  # fmt: skip

LIMIT_BYTES = 1024 * 1024

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Documents and photos, which get picked by mistake.
_DOCUMENT = re.compile(
    rb"%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|GIF8[79]a|....ftyp"
    rb"|(?:\xef\xbb\xbf)?\s*<(?i:\?xml|!doctype|html|table)",
    re.DOTALL,
)


class Table(Struct, frozen=True):
    header: Row | None
    rows: list[Row]  # the entries, without their numbers or bullets
    left_out: dict[Row, str]  # each other row, with the catalogue's key for why
    separator: str  # a tab for a workbook
    sheets: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def title(self) -> str:
        """The first of the titles, if it stands above the entries."""
        titles = [row for row, reason in self.left_out.items() if reason == TITLE]
        above = titles and not (self.rows and self.rows[0].line < titles[0].line)
        return ", ".join(titles[0].filled).rstrip(": ") if above else ""


def read(data: bytes, known: Headings, sheet: str | None = None) -> Table:
    """Text, CSV, .xlsx or .ods. `known` tells the headings of the columns. Raises a ListError."""
    _check_size(data)
    sheets: tuple[str, ...] = ()
    if data.startswith(_ZIP):
        from hopbox.common.lists.workbook import read_sheet

        sheets, sheet, rows = read_sheet(data, sheet, LIMIT_BYTES)
        separator = "\t"
    else:
        sheet, (rows, separator) = None, split(*split_lines(_text(data)), known)
    rows = unmarked(_label_apart(rows))
    header = find_header([row for row in rows if row.mark is None], known)
    reasons = asides(rows, header, known)
    left_out = {row: reasons[row] for row in rows if row in reasons}
    entries = [row for row in rows if row not in reasons]
    return Table(header, entries, left_out, separator, sheets, sheet)


def lines(data: bytes) -> Lines:
    """For a list whose entries take several lines each. A workbook has none."""
    _check_size(data)
    return {} if data.startswith(_ZIP) else split_lines(_text(data))[0]


def _check_size(data: bytes) -> None:
    if len(data) > LIMIT_BYTES:
        raise ListError("list.too-big")


def _text(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE):
        raise ListError("list.workbook")
    if _DOCUMENT.match(data) or "\0" in (text := textfile.decode(data).rstrip("\0")):
        raise ListError("list.not-text")
    return text


def _label_apart(rows: list[Row]) -> list[Row]:
    """A list on one line may have its title before it: "Week 3: rain, train, paint"."""
    if len(rows) != 1 or len(rows[0].filled) < 3 or ": " not in rows[0].filled[0]:
        return rows
    (row,) = rows
    label, _, first = row.filled[0].partition(": ")
    rest = make_row(row.line, [first, *row.filled[1:]], row.text.partition(": ")[2], row.typed)
    return [make_row(row.line, [f"{label}:"]), rest]
