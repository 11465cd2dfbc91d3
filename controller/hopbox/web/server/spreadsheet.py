"""A past game's results as a CSV file that a spreadsheet opens safely."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from hopbox.engine.results import Column, Result, ResultRow, Tally
from hopbox.games import installed
from hopbox.settings import Islands
from hopbox.words import Words

Cell = str | int

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
# The possessive `*+` never gives a character back, which keeps the time linear.
_NUMERIC = r"[\d.,/:%$€ -]*+"
_NOT_TEXT = re.compile(
    rf"\s*+(?:[=+\-@]|(?:{_NUMERIC}e)*+(?=\D*+\d){_NUMERIC}$|(?:true|false)$)", re.IGNORECASE
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell there despite our quotes.
_AFTER_SEPARATOR = re.compile(r"(?<=[;\t\r\n])(?=[\s\"]*[=+\-@])")


def results_csv(result: Result, islands: Islands, words: Words) -> bytes:
    """One row a player, the best first."""
    teams = any(row.members for row in result.rows)
    game = installed().get(result.game)
    own = game.part("columns") if game else None
    columns: list[Column] = own.columns(result, islands, words) if own else []
    columns += [_question(tally, words) for tally in result.tallies]

    header: list[Cell] = [words("sheet.place"), words("sheet.name")]
    header += [words("sheet.members")] if teams else []
    header += [words(own.SCORE if own else "sheet.total"), words("sheet.winner")]
    table = [header + [column.heading for column in columns]]
    for place, index in _ranked(result.rows):
        row = result.rows[index]
        cells: list[Cell] = [place, words.player(row.name, row.own_name)]
        cells += [", ".join(row.members)] if teams else []
        cells += [row.score, words("sheet.yes" if row.won else "sheet.no")]
        table.append(cells + [column.cells[index] for column in columns])

    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in cells] for cells in table)
    # Without the byte-order mark, Excel reads "Zoë" as "ZoÃ«".
    return text.getvalue().encode("utf-8-sig")


def _question(tally: Tally, words: Words) -> Column:
    key = "sheet.hard-question" if tally.hard else "sheet.question"
    heading = words(key, question=tally.question, answer=tally.answer)
    return Column(heading, tuple("" if right is None else int(right) for right in tally.right))


def _ranked(rows: Sequence[ResultRow]) -> list[tuple[int, int]]:
    """Each place and its row. Equals share one, and a tie-break's winner stands above the rest."""
    ranks = sorted((not row.won, -row.score, index) for index, row in enumerate(rows))
    places: dict[tuple[bool, int], int] = {}
    return [(places.setdefault(rank[:2], at), rank[2]) for at, rank in enumerate(ranks, 1)]


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, int):
        return cell
    text = _AFTER_SEPARATOR.sub("'", cell)
    # NFKC, as Excel in East Asia also takes a full-width equals sign for a formula.
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text
