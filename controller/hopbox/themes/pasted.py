"""A list of words as people paste it: from a letter home, a slide or a spreadsheet."""

import csv
import re
import unicodedata

from msgspec import Struct

from hopbox.themes.file import LONGEST

HEADINGS = {
    "name": {"word", "words", "name", "answer", "palabra", "palabras", "nombre", "respuesta"},
    "clue": {"clue", "clues", "question", "definition", "pista", "pregunta", "definición"},
    "fact": {"fact", "facts", "dato", "datos", "curiosidad"},
}
# Control codes, and the lines that a chat or a spreadsheet puts around a list.
_NOISE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b]|^(```|sep=).*", re.MULTILINE)
_MARK = re.compile(r"\A(?:\(?\d{1,3}[.)](?!\d)|[•·▪◦☐\uf0b7]|[-*\u2013](?=\s))\s*")
_NUMBER_WITHIN = re.compile(r"\s(?=\d{1,3}[.)]\s)")
_EXPLAINED = re.compile(r":\s| [-\u2013\u2014] ")
_EDGES = ' "“”«»'


class Entry(Struct, frozen=True):
    name: str
    clue: str = ""
    fact: str = ""


class Pasted(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]  # each word once
    repeats: tuple[Entry, ...] = ()  # left out: other clues to a word that is there already


def read(text: str) -> Pasted:
    text = unicodedata.normalize("NFC", _NOISE.sub("", text))
    lines = [line.rstrip() for line in text.splitlines() if line.strip(" \t,;\xa0")]
    title = _take_title(lines)
    lines = _unnumbered(lines)
    if (entries := _table(lines)) is None:
        entries = [each for line in lines for each in _entries(line, len(lines) == 1)]
    once: dict[str, Entry] = {}
    repeats = []
    for entry in (entry for entry in entries if entry.name):
        if once.setdefault(entry.name.casefold(), entry).clue != entry.clue:
            repeats.append(entry)
    return Pasted(title, tuple(once.values()), tuple(repeats))


def _take_title(lines: list[str]) -> str:
    """A first line that stands above headings, ends in a colon or is unlike those below it."""
    if not lines:
        return ""
    first, rest = lines[0].strip(" \t,;"), lines[1:]
    if above := next((place for place, line in enumerate(lines) if _headed(line)), 0):
        del lines[:above]
        return _tidy(first.rstrip(":"))
    before, colon, after = first.partition(":")
    if colon and not rest and after.count(",") > 1:
        lines[0] = after
        return _tidy(before)
    if not rest or _MARK.match(first) or re.search(r"[\t,;]", first):
        return ""
    if (
        first.endswith(":")
        or first.casefold() in HEADINGS["name"]
        or all(_MARK.match(line.strip()) or "\t" in line.strip() for line in rest)
        or (len(rest) > 1 and "=" not in first and all("=" in line for line in rest))
        or (len(first.split()) > 2 and all(len(line.split()) == 1 for line in rest))
    ):
        del lines[0]
        return _tidy(first.rstrip(":"))
    return ""


def _unnumbered(lines: list[str]) -> list[str]:
    """A word may be a number, so bare ones must run from 1 and each stand before one word."""
    bare = [re.match(rf" *{n}[ \t]+(?=\S+(\t|\Z))", line) for n, line in enumerate(lines, 1)]
    if len(lines) > 1 and all(bare):
        return [line[found.end() :] for line, found in zip(lines, bare, strict=True) if found]
    parts = (
        part
        for line in lines
        for part in (_NUMBER_WITHIN.split(line) if _MARK.match(line.strip()) else [line])
    )
    return [_MARK.sub("", part.strip()) if _MARK.match(part.strip()) else part for part in parts]


def _headed(line: str) -> tuple[str, dict[str, int]] | None:
    """The separator and the place of each column, if this line names two or more of them."""
    for separator in "\t;,":
        cells = [_tidy(cell).casefold() for cell in line.split(separator)]
        places = {
            kind: place
            for place, cell in enumerate(cells)
            for kind, names in HEADINGS.items()
            if cell in names
        }
        if "name" in places and len(places) > 1:
            return separator, places
    return None


def _table(lines: list[str]) -> list[Entry] | None:
    """None if the lines are no table, or a grid with a word in every cell."""
    if lines and (headed := _headed(lines[0])):
        separator, places = headed
        below = (f"{line}\n" for line in lines[1:])
        rows = list(csv.reader(below, delimiter=separator, skipinitialspace=True))
    else:
        rows = [line.strip().split("\t") for line in lines]
        if len(rows) < 2 or not 1 < max(map(len, rows)) <= len(HEADINGS):
            return None
        seconds = [row[1].strip() for row in rows if len(row) > 1]
        told = all(cell.endswith((".", "!")) or len(cell) > LONGEST["clue"] for cell in seconds)
        facts_only = told and max(map(len, rows)) == 2
        places = {"name": 0, "fact": 1} if facts_only else {"name": 0, "clue": 1, "fact": 2}
    return [
        Entry(**{kind: _tidy("".join(row[at : at + 1])) for kind, at in places.items()})
        for row in rows
    ]


def _entries(line: str, alone: bool) -> list[Entry]:
    if line.count("=") == 1:
        clue, _, answer = line.partition("=")
        is_sum = any(letter.isdigit() for letter in clue)
        return [Entry(_tidy(answer), _tidy(clue)) if is_sum else Entry(_tidy(clue), _tidy(answer))]
    if len(explained := _EXPLAINED.split(line, maxsplit=1)) == 2:
        return [Entry(*map(_tidy, explained))]
    # On a line of its own, 1,000 is one number.
    words = re.split(r"[\t;,]" if alone else r"[\t;]|(?<!\d),|,(?!\d)", line)
    if alone and len(words) == 1:
        words = line.split()
    if len(words) > 2:
        words[-1:] = re.split(r"(?:\A| )(?:and|y) (?=\S)", words[-1].strip())
    return [Entry(_tidy(word).removesuffix(".")) for word in words]


def _tidy(cell: str) -> str:
    return " ".join(cell.split()).strip(_EDGES)
