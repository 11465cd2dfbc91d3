"""A list's lines, and the rows of cells that they hold."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from msgspec import Struct

LIMIT_LINES = 5000  # room for titles and page footers around a list of a thousand
LIMIT_COLUMNS = 2000  # a whole list may stand on one line
LONGEST_CELL = 500  # the rest of a longer cell is never looked at

Lines = dict[int, str]  # by their numbers in the file

_END = "\uffff"
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]"
)
_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_SEPARATOR_LINE = re.compile(r'\s*"?sep=([^" ])"?[\s;,]*', re.IGNORECASE)


class ListError(Exception):
    """What is wrong with a list, as a key of the catalogue: the reader's language comes later."""

    sheets: tuple[str, ...] = ()  # another of these may do

    def __init__(self, key: str, line: int | None = None, **values: object) -> None:
        super().__init__(key)
        self.key, self.line, self.values = key, line, values

    def message(self, source: str, words: Callable[..., str]) -> str:
        reason = words(self.key, variant=0, **self.values)
        place = "list.in-file" if self.line is None else "list.at-line"
        return words(place, source=source, line=self.line, reason=reason)


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]  # without the empty ones at the end
    filled: tuple[str, ...]  # without any empty ones
    text: str  # as it was written, with its separators
    typed: bool  # its commas have a space after them, as a person types and a program does not
    mark: int | None = None  # the number that stood before it, or 0 for a bullet

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def make_row(line: int, cells: Iterable[str], text: str = "", typed: bool = False) -> Row:
    kept = [_tidy(cell) if cell else "" for cell in islice(cells, LIMIT_COLUMNS)]
    while kept and not kept[-1]:
        kept.pop()
    filled = tuple(filter(None, kept))
    return Row(line, tuple(kept), filled, _tidy(text or "\t".join(filled)), typed)


def _tidy(cell: str) -> str:
    # Cut first, because the time to normalise a run of accents grows with its square.
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", cell).strip()[:LONGEST_CELL])


def split_lines(text: str) -> tuple[Lines, str | None]:
    """The lines that hold something, and the separator that an Excel `sep=` line declares."""
    every = enumerate(_LINE_END.split(_INVISIBLE.sub("", text)), 1)
    lines = {at: line for at, line in every if line.strip(" \t;|,") and line[:3] != "```"}
    if len(lines) > LIMIT_LINES:
        raise ListError("list.too-long")
    for number, line in list(lines.items())[:5]:
        if declared := _SEPARATOR_LINE.fullmatch(line):
            del lines[number]
            return lines, declared[1]
    return lines, None


def read_rows(lines: Lines, separator: str) -> Iterator[Row]:
    """Every row that holds something."""
    # An unclosed quote swallows the end mark, which is how we notice it.
    ended = (line + "\n" for line in [*lines.values(), _END])
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    numbers = [*lines, 0]
    line = numbers[0]
    try:
        for cells in reader:
            if reader.line_num > len(lines):
                if cells != [_END]:
                    raise ListError("list.open-quote", line)
                return
            typed = separator == "," and ", " in re.sub('"[^"]*"', "", lines[line])
            if (row := make_row(line, cells, lines[line], typed)).filled:
                yield row
            line = numbers[reader.line_num]
    except csv.Error:
        raise ListError("list.long-line", line) from None


def has_figures(text: str) -> bool:
    """True of a number, a date, an id or a mail address, and of hardly any name."""
    return re.search(r"\d|\w@\w|://", text) is not None


def most(facts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if fact else -1 for fact in facts) > 0


def shortened(text: str, longest: int = 60) -> str:
    """One line that is safe to show, in a terminal too."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 2 * longest]).split())
    return line if len(line) <= longest else line[: longest - 1] + "…"
