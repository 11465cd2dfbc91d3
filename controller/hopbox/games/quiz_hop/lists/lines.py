"""A list with no headings: a question on each line, as people type it and as Quizlet exports it."""

import re

from hopbox.gamekit.lists import lists, most

from ..questions.built_in import SIGNS
from .columns import Entry

_SUM = re.compile(r"(\d{1,6}) ?([-+x×*÷]) ?(\d{1,6})( ?= ?\??)?", re.IGNORECASE)
# In the order in which they are tried. Each keeps the question's own last mark.
_PARTINGS = (
    r"(.*\?)\s*\(([^()]+)\)",
    r"(.*?\S)\s*(?:[-=]>|→)\s*(.+)",
    r"(.*\?)(?:\s*[-–—=:]\s+|\s+)([^\s,].*)",
    r"(.*?)\s*=\s*([^=]+)",
    r"(.*?\S)\s+[-–—]\s+(.+)",
    r"(.*?\S):\s+(.+)",
)


def one_card_a_line(data: bytes) -> bytes:
    """Quizlet can put all the cards on one line, with semicolons between them."""
    cards = data.strip().rstrip(b";").split(b";")
    alike = any(all(mark in card for card in cards) for mark in (b"\t", b",", b" - "))
    is_text = b"\0" not in data
    return b"\n".join(cards) if alike and is_text and b"\n" not in data.strip() else data


def entries(table: lists.Table) -> list[Entry]:
    # The reader of lists takes a first or last line for a title if it is longer than the others.
    asking = (row for row in table.left_out if _cells(row, table)[1:] and _asks(row))
    rows = sorted((*table.rows, *asking), key=lambda row: row.line)
    parted = [_cells(row, table) for row in rows]
    numbers = [cells[0] for cells in parted if len(cells) > 2]
    if numbers[1:] and numbers == [str(n) for n in range(1, len(numbers) + 1)]:
        parted = [cells[1:] if len(cells) > 2 else cells for cells in parted]
    # Where most lines have just two cells, more are an answer with a comma in it.
    if table.separator == "," and most(len(cells) == 2 and "?" not in cells[0] for cells in parted):
        parted = [[cells[0], ", ".join(cells[1:])] for cells in parted]
    return [
        Entry(row, cells[0], "".join(cells[1:2]), tuple(cells[2:]))
        for row, cells in zip(rows, parted, strict=True)
    ]


def _asks(row: lists.Row) -> bool:
    return row.text[0] not in "#/" and bool(re.search(r"\?|\d ?[-+=x×*÷] ?\d", row.text))


def _cells(row: lists.Row, table: lists.Table) -> list[str]:
    cells = list(row.filled)
    by_commas = table.separator == "," and '"' not in row.text
    if len(cells) == 1 or (by_commas and not re.search(r"\? ?,|,[^\s\d]", row.text)):
        cells = _parted(cells[0] if len(cells) == 1 else row.text) or cells
    elif by_commas and (asked := re.fullmatch(r"((?:[^?,]|, )*\?) ?,(.*)", row.text)):
        cells = [asked[1], *filter(None, map(str.strip, asked[2].split(",")))]
    elif by_commas and row.typed:  # A program put in the commas that have no space after them.
        cells = list(filter(None, re.split(r",(?! )", row.text))) or cells
    if found := _SUM.fullmatch(cells[0]):
        first, second = int(found[1]), int(found[3])
        sign = found[2] if found[2] in SIGNS else "×"
        exact = sign != "÷" or (second and first % second == 0)
        worked_out = [str(SIGNS[sign](first, second))] if exact else []
        return [f"{first} {sign} {second} = ?", *(cells[1:] or worked_out)]
    return cells


def _parted(line: str) -> list[str]:
    if _SUM.fullmatch(line):
        return [line]
    found = next(filter(None, (re.fullmatch(parting, line) for parting in _PARTINGS)), None)
    return list(found.groups()) if found else []
