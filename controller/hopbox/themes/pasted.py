"""The words, clues and facts in a list that was pasted from a letter home or a spreadsheet."""

import re

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common import lists
from hopbox.common.lists import Known, Row
from hopbox.common.lists.rows import most
from hopbox.themes.file import LONGEST

_HEADINGS = {
    "name": "word words name answer term palabra palabras nombre respuesta",
    "clue": "clue clues question definition meaning pista pregunta definición significado",
    "fact": "fact facts dato datos curiosidad",
}
_HOLDS = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
# A star for a hard word, a picture before it, and lines to practise it on.
_AROUND = re.compile(
    r"^[*\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]+ ?(?=\w)|(?<=\w)(?:\*+| __[_ ]*)$"
)
_EXPLAINED = re.compile(r":\s| [-\u2013\u2014] ")


class Entry(Struct, frozen=True):
    name: str
    clue: str = ""
    fact: str = ""


class Pasted(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]  # each word once
    repeats: tuple[Entry, ...] = ()  # left out: other clues to a word that is there already
    left_out: tuple[str, ...] = ()  # the lines that are neither the title nor a word


def read(data: bytes, sheet: str | None = None) -> Pasted:
    """Raises a ListError."""
    # Each heading is also a word that a class may have to spell.
    table = lists.read(
        data, lambda cell: Known.MAYBE if cell.casefold() in _HOLDS else Known.NO, sheet
    )
    title, rows = table.title, table.rows
    if not title and rows[1:] and rows[0].mark is None and len(rows[0].filled) == 1:
        sums = rows[2:] and ["=" in row.text for row in rows] == [False, *[True] * len(rows[1:])]
        over_a_table = rows[2:] and all("\t" in row.text for row in rows[1:])
        if sums or over_a_table or rows[0].filled[0] in ("Word", "Words", "Palabra", "Palabras"):
            title, rows = rows[0].filled[0], rows[1:]
    if places := _places(table, rows):
        entries = [Entry(**{k: _tidy(row.cell(at)) for k, at in places.items()}) for row in rows]
    else:
        clued = rows[1:] and most(r.cell(1).count(" ") > r.cell(0).count(" ") for r in rows)
        entries = [each for row in rows for each in _entries(row, len(rows) == 1, bool(clued))]
    entries = [replace(entry, name=_AROUND.sub("", entry.name)) for entry in entries]
    once: dict[str, Entry] = {}
    repeats = [
        e for e in entries if e.name and once.setdefault(e.name.casefold(), e).clue != e.clue
    ]
    lines = (", ".join(row.filled) for row in table.left_out if row is not table.header)
    left_out = tuple(lists.shortened(line) for line in lines if line.rstrip(": ") != title)
    return Pasted(_tidy(title), tuple(once.values()), tuple(repeats), left_out)


def _places(table: lists.Table, rows: list[Row]) -> dict[str, int]:
    """The column of the words, the clues and the facts. Empty if every cell holds a word."""
    headings = enumerate(table.header.cells if table.header else ())
    places = {_HOLDS[cell.casefold()]: at for at, cell in headings if cell.casefold() in _HOLDS}
    if "name" in places:
        return places
    filled = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    if len(rows) < 2 or not 1 < len(filled) <= 3 or table.separator == ",":
        return {}
    seconds = [row.cell(filled[1]) for row in rows if row.cell(filled[1])]
    if not most(" " in cell for cell in seconds):
        if all(row.cell(filled[0]) == str(number) for number, row in enumerate(rows, 1)):
            return dict(zip(("name", "clue"), filled[1:], strict=False))  # numbered words
        if table.separator != "\t":
            return {}
    told = all(cell.endswith((".", "!")) or len(cell) > LONGEST["clue"] for cell in seconds)
    kinds = ("name", "fact") if told and len(filled) == 2 else ("name", "clue", "fact")
    return dict(zip(kinds, filled, strict=False))


def _entries(row: Row, alone: bool, clued: bool) -> list[Entry]:
    if row.text.count("=") == 1:
        left, right = map(_tidy, row.text.split("="))
        return [Entry(right, left) if any(map(str.isdigit, left)) else Entry(left, right)]
    if len(explained := _EXPLAINED.split(row.text, maxsplit=1)) == 2:
        return [Entry(*map(_tidy, explained))]
    first, *rest = words = list(row.filled)
    if rest and clued:  # "cat, It has whiskers"
        return [Entry(_tidy(first), _tidy(", ".join(rest)))]
    if re.fullmatch(r"\d{1,3}(,\d{3})+|\d+,\d+", row.text) and not alone:  # one number
        return [Entry(row.text)]
    words = [word for cell in words for word in re.split("[\t;]", cell)]
    if alone and len(words) == 1:
        words = first.split()
    if len(words) > 2:
        words[-1:] = re.split(r"(?:\A| )(?:and|y) (?=\S)", words[-1])
    return [Entry(_tidy(word).removesuffix(".")) for word in words]


def _tidy(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", cell).split()).strip(' "“”«»')
