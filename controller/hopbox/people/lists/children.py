"""Makes of each row either a child or a line that is left out."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from hopbox.people.lists import columns
from hopbox.people.lists.asides import set_aside
from hopbox.people.lists.columns import Plan
from hopbox.people.lists.gradebook import gradebook_rows
from hopbox.people.lists.names import (
    bare,
    capitals_last,
    checked,
    could_be_name,
    first_name_first,
    has_letters,
    is_suffix,
)
from hopbox.people.lists.reading import NO_NAME, Child, LeftOut, ListError, Reading
from hopbox.people.lists.rows import LONGEST_CELL, Row
from hopbox.people.lists.table import find_header, headings

_FIRST_CELL = Plan(((0,),), guessed=True)


class Table:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._header = find_header(rows)
        self._aside = set_aside(rows, self._header)
        kept = (row for row in rows if row.line not in self._aside)
        self._body = [row for row in kept if any(map(has_letters, row.filled))]
        self.columns = columns.on_offer(self._header, self._body)

    def read(self, numbers: Sequence[int]) -> Reading:
        """The children's names are not yet checked."""
        if not numbers and self._is_run_of_names():
            run = self._body[0]
            children = [Child(run.line, first_name_first(bare(cell))) for cell in run.filled]
            left_out = self._left_out(children, self._aside, _FIRST_CELL)
            return Reading(tuple(children), left_out, (), ())
        plan = self._plan(numbers)
        aside = self._aside
        if self._header:
            aside = aside | gradebook_rows(self._body, [part[-1] for part in plan.parts])
        found = (self._child(row, plan) for row in self._body if row.line not in aside)
        children = capitals_last([child for child in found if has_letters(child.name)])
        chosen = tuple(at + 1 for at in plan.columns)
        return Reading(tuple(children), self._left_out(children, aside, plan), self.columns, chosen)

    def _plan(self, numbers: Sequence[int]) -> Plan:
        if not numbers:
            return columns.choose(self._header, self._body, self.columns)
        by_hand = columns.by_hand(numbers, self.columns)
        with suppress(ListError):
            # Choosing what was chosen anyway changes nothing, such as a nickname's stand-in.
            if (own := self._plan(())).columns == by_hand.columns:
                return own
        return by_hand

    def _is_run_of_names(self) -> bool:
        """Such as "Ana, Ben, Cy" on one line, where two would be "Last, First"."""
        if len(self._body) != 1 or (self._header and len(self._header.filled) > 1):
            return False
        cells = [bare(cell) for cell in self._body[0].filled]
        enough = len(cells) > 2 or (len(cells) == 2 and self._body[0].cells != tuple(cells))
        return enough and all(could_be_name(cell) and not is_suffix(cell) for cell in cells)

    def _child(self, row: Row, plan: Plan) -> Child:
        if plan.guessed:
            return _guessed(row, plan.columns)
        spills = self._header and row.typed and len(row.cells) > len(self._header.cells)
        if spills and len(plan.parts) == 1:
            row = _rejoin(row, plan.parts[0][-1])
        name, *rest = (
            next(filter(has_letters, (bare(row.cell(at)) for at in part)), "")
            for part in plan.parts
        )
        surname = " ".join(filter(None, rest))
        whole = name.endswith(f" {surname}") or name.startswith(f"{surname},")
        return Child(row.line, first_name_first(name if whole else f"{name} {surname}"))

    def _left_out(
        self, children: Sequence[Child], aside: dict[int, str], plan: Plan
    ) -> tuple[LeftOut, ...]:
        used = {child.line for child in children}
        # A row of several headings is no loss: it is shown as the names of the columns.
        if self._header and len(headings(self._header)) > 1:
            used.add(self._header.line)
        found = []
        for row in self._rows:
            if row.line not in used:
                child = self._taken_back(row, plan)
                text = columns.shortened(", ".join(row.filled), 200)
                reason = aside.get(row.line, NO_NAME)
                found.append(LeftOut(row.line, text, child.name, child.swapped, reason))
        return tuple(found)

    def _taken_back(self, row: Row, plan: Plan) -> Child:
        child = self._child(row, plan)
        if not has_letters(child.name):
            stray = next(filter(could_be_name, map(bare, row.filled)), "")
            child = Child(row.line, first_name_first(stray))
        try:
            return checked(child)
        except ListError:
            return Child(row.line, "")


def _guessed(row: Row, chosen: list[int]) -> Child:
    """Two cells are a first name and a surname; typed with ", " between, the other way round."""
    if len(row.filled) == 1 and not row.cell(chosen[0]):  # indented
        return Child(row.line, first_name_first(bare(row.filled[0])))
    if row.typed:
        name = bare(_rejoin(row, chosen[0]).cell(chosen[0]))
        return Child(row.line, first_name_first(name), name.replace(",", " "))
    cells = [bare(row.cell(at)) for at in chosen]
    name, swapped = (first_name_first(" ".join(order)) for order in (cells, cells[::-1]))
    return Child(row.line, name, swapped)


def _rejoin(row: Row, at: int) -> Row:
    """Mends a "Last, First" that was typed without quotes and so fell into two cells."""
    if not could_be_name(row.cell(at + 1)) or not _typed_after(row, at):
        return row
    end = at + 3 if is_suffix(row.cell(at + 2)) or is_suffix(row.cell(at + 1)) else at + 2
    return replace(row, cells=(*row.cells[:at], ", ".join(row.cells[at:end]), *row.cells[end:]))


def _typed_after(row: Row, at: int) -> bool:
    """Whether a space follows this cell's comma. The line's accents may be stored another way."""
    return f"{row.cell(at)}, " in unicodedata.normalize("NFC", row.text[:LONGEST_CELL])
