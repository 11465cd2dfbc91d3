"""A past game's results as a CSV file that a spreadsheet opens safely."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from hopbox.results import Result, ResultRow
from hopbox.settings import Islands
from hopbox.words import Words

Cell = str | int

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*(?:[=+\-@]|[\d.,/:%$€ eE-]*\d[\d.,/:%$€ -]*$|(?:true|false)$)", re.I)
# Where the list separator is a semicolon, a spreadsheet starts a new cell there despite our quotes.
_AFTER_SEPARATOR = re.compile(r"(?<=[;\t\r\n])(?=[\s\"]*[=+\-@])")


def results_csv(result: Result, islands: Islands, words: Words) -> bytes:
    """One row a player, the best first."""
    teams = any(row.members for row in result.rows)
    turns = max((len(row.scores) for row in result.rows), default=0)
    stamped = result.game == "island-hop"

    header: list[Cell] = [words("sheet.place"), words("sheet.name")]
    header += [words("sheet.members")] if teams else []
    header += [words("sheet.stamps" if stamped else "sheet.total"), words("sheet.winner")]
    if stamped:
        header += [words.island(name) for name in islands.names]
    else:
        header += [words("sheet.round", number=turn + 1) for turn in range(turns)]

    table = [header]
    for place, row in _ranked(result.rows):
        cells: list[Cell] = [place, words.player(row.name)]
        cells += [", ".join(row.members)] if teams else []
        cells += [row.score, words("sheet.yes" if row.won else "sheet.no")]
        if stamped:
            cells += [int(island in row.stamps) for island in range(1, len(islands.names) + 1)]
        else:
            cells += [*row.scores, *[""] * (turns - len(row.scores))]
        table.append(cells)

    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in cells] for cells in table)
    # Without the byte-order mark, Excel reads "Zoë" as "ZoÃ«".
    return text.getvalue().encode("utf-8-sig")


def _ranked(rows: Sequence[ResultRow]) -> list[tuple[int, ResultRow]]:
    """Equals share a place, and the winner of a tie-break stands above those who lost it."""
    order = sorted(rows, key=lambda row: (not row.won, -row.score))
    places: dict[tuple[bool, int], int] = {}
    return [(places.setdefault((row.won, row.score), at), row) for at, row in enumerate(order, 1)]


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, int):
        return cell
    text = _AFTER_SEPARATOR.sub("'", cell)
    # NFKC, as Excel in East Asia also takes a full-width equals sign for a formula.
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text
