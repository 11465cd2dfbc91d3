"""Splits a list's text into rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from hopbox.people.lists.reading import ListError

SEPARATORS = "\t;|,"  # the comma last, as it also stands inside "Last, First"
LIMIT_LINES = 5000  # room for titles and page footers around the most names that we take
LIMIT_COLUMNS = 2000  # over the most names, as they may all stand on one line
LEFT_COLUMNS = 60  # how far right the names may stand in a table
LONGEST_CELL = 500  # the rest of a longer cell is never looked at: it cannot be a name

Lines = dict[int, str]  # by their numbers in the file

_END = "\uffff"
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_QUOTED = re.compile(r'"[^"]*"')
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\s;,]*', re.IGNORECASE)


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]  # without the empty ones at the end
    filled: tuple[str, ...]  # without any empty ones
    text: str
    typed: bool  # its commas have a space after them, as a person types and a program does not

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def make_row(line: int, cells: Iterable[str], text: str = "", typed: bool = False) -> Row:
    kept = [_tidy(cell) if cell else "" for cell in islice(cells, LIMIT_COLUMNS)]
    while kept and not kept[-1]:
        kept.pop()
    return Row(line, tuple(kept), tuple(filter(None, kept)), text, typed)


def _tidy(cell: str) -> str:
    # Cut first, because the time to normalise a run of accents grows with its square.
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", cell).strip()[:LONGEST_CELL])


def split_lines(text: str) -> tuple[Lines, str | None]:
    """The lines that hold something, and the separator that an Excel `sep=` line declares."""
    every = _LINE_END.split(_INVISIBLE.sub("", text))
    lines = {number: line for number, line in enumerate(every, 1) if line.strip(" " + SEPARATORS)}
    if len(lines) > LIMIT_LINES:
        raise ListError("roster.too-many")
    for number, line in list(lines.items())[:5]:
        if (match := _SEPARATOR_LINE.fullmatch(line.lstrip())) and match[1] not in '" ':
            del lines[number]
            return lines, match[1]
    return lines, None


def read_rows(lines: Lines, separator: str) -> Iterator[Row]:
    """Every row that holds something."""
    # An unclosed quote swallows the end mark, which is how we notice it.
    reader = csv.reader(
        (line + "\n" for line in [*lines.values(), _END]),
        delimiter=separator,
        skipinitialspace=True,
    )
    numbers = [*lines, 0]
    line = numbers[0]
    try:
        for cells in reader:
            if reader.line_num > len(lines):
                if cells != [_END]:
                    raise ListError("roster.open-quote", line)
                return
            typed = separator == "," and ", " in _QUOTED.sub("", lines[line])
            if (row := make_row(line, cells, lines[line], typed)).filled:
                yield row
            line = numbers[reader.line_num]
    except csv.Error:
        raise ListError("roster.long-line", line) from None
