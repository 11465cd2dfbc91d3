"""The rows that a gradebook puts among the children: dates, points, and a test account."""

from collections.abc import Sequence

from hopbox.people.lists.headings import plain, word_set
from hopbox.people.lists.names import has_figures, has_letters
from hopbox.people.lists.reading import SUMMARY, TEST_ACCOUNT
from hopbox.people.lists.rows import Row

_TEST_ACCOUNTS = [word_set("test student"), word_set("estudiante de prueba")]


def gradebook_rows(rows: Sequence[Row], name_columns: Sequence[int]) -> dict[int, str]:
    """Why each such row is left out, by its line."""
    names = {row.line: " ".join(map(row.cell, name_columns)) for row in rows}
    named = [row for row in rows if has_letters(names[row.line])]
    reasons = {
        row.line: TEST_ACCOUNT
        for row in named
        if len(row.filled) > 2 and set(plain(names[row.line]).split()) in _TEST_ACCOUNTS
    }
    fullest = max(named, key=lambda row: len(row.filled), default=None)
    for row in named:
        if fullest is None or not _has_only_marks(row, fullest, name_columns[0]):
            break  # they stand above the first child
        reasons[row.line] = SUMMARY
    return reasons


def _has_only_marks(row: Row, child: Row, given: int) -> bool:
    """It has figures on the right, but neither the first name nor the ids that a child has."""
    gaps = [at for at, cell in enumerate(child.cells) if cell and not row.cell(at)]
    no_first_name = given in gaps or ("," in child.cell(given) and "," not in row.cell(given))
    return no_first_name and len(gaps) > 1 and any(map(has_figures, row.cells[gaps[1] :]))
