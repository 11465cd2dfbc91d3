"""Splits a list's text into rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

SEPARATORS = "\t;|,"  # the comma last, as it also stands inside "Last, First"
LIMIT_LINES = 5000  # room for titles and page footers around the most names that we take
LIMIT_COLUMNS = 2000  # over the most names, as they may all stand on one line

Lines = dict[int, str]  # by their numbers in the file

_END = "\uffff"
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_QUOTED = re.compile(r'"[^"]*"')
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?[\t;,]*\s*', re.IGNORECASE)


class ListError(Exception):
    """What is wrong with a list, as a key of the catalogue: the reader's language comes later."""

    def __init__(self, key: str, line: int | None = None, **values: object) -> None:
        super().__init__(key)
        self.key, self.line, self.values = key, line, values


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]  # without the empty ones at the end
    text: str
    typed: bool  # its commas have a space after them, as a person types and a program does not

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_lines(text: str) -> tuple[Lines, str | None]:
    """The lines that hold something, and the separator that an Excel `sep=` line declares."""
    every = _LINE_END.split(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))
    lines = {number: line for number, line in enumerate(every, 1) if line.strip(" " + SEPARATORS)}
    if len(lines) > LIMIT_LINES:
        raise ListError("roster.too-many")
    for number, line in list(lines.items())[:5]:
        if (match := _SEPARATOR_LINE.fullmatch(line)) and match[1] not in '" ':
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
            kept = [cell.strip() for cell in cells[:LIMIT_COLUMNS]]
            while kept and not kept[-1]:
                kept.pop()
            if kept:
                typed = separator == "," and ", " in _QUOTED.sub("", lines[line])
                yield Row(line, tuple(kept), lines[line], typed)
            line = numbers[reader.line_num]
    except csv.Error:
        raise ListError("roster.long-line", line) from None
