"""Reads the children's names out of a class list or a guest list."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from hopbox.common import lists
from hopbox.common.errors import HopboxError
from hopbox.common.lists import LIMIT_BYTES, ListError, Row, Table, shortened
from hopbox.common.lists.header import LEFT_COLUMNS
from hopbox.common.lists.rows import make_row
from hopbox.people.lists import names, others
from hopbox.people.lists.columns import Plan, choose, rejoined
from hopbox.people.lists.headings import heading, known
from hopbox.people.lists.names import Child, bare, could_be_name, first_name_first, has_letters
from hopbox.words import Words

__all__ = ["LIMIT_BYTES", "Child", "Column", "LeftOut", "Reading", "Unreadable", "read_list"]

LIMIT_NAMES = 1000
MOST_COLUMNS = 4  # two first names and two surnames
_MOST_FAULTS = 10  # named in one message
_ENGLISH = Words()
_AND = re.compile(r"(?:^| )(?:and|&|\+(?= [^\W\d])) ")


class LeftOut(Struct, frozen=True):
    line: int
    text: str
    name: str  # what the line gives if it is taken back; empty if it holds no usable name
    swapped: str | None
    reason: str  # a key of the catalogue


class Column(Struct, frozen=True):
    number: int  # from 1
    heading: str
    examples: tuple[str, ...]


class Reading(Struct, frozen=True):
    children: tuple[Child, ...]
    left_out: tuple[LeftOut, ...]
    columns: tuple[Column, ...]  # those that hold words
    chosen: tuple[int, ...]  # the numbers of those that make the name, in the name's order
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


class Unreadable(HopboxError):
    """A list that gave no names. Another of its columns or sheets may."""

    columns: tuple[Column, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


def read_list(
    data: bytes,
    source: str,
    words: Words = _ENGLISH,
    *,
    columns: Sequence[int] = (),
    sheet: str | None = None,
    guests: bool = False,
) -> Reading:
    """Each child, first name first, in the list's order, and all that was left out.

    `source` is what an error calls the list, such as its file's name. `columns` counts from 1.
    Among `guests` a comma parts two children, where in a class it follows the surname.
    """
    sheets: tuple[str, ...] = ()
    offered: tuple[Column, ...] = ()
    faults: list[ListError] = []
    try:
        table = lists.read(data, known, sheet)
        sheets, sheet, found = table.sheets, table.sheet, _Finder(table)
        offered = found.columns
        written, chosen = found.children(columns, guests)
        if not written:
            raise ListError("roster.empty")
        if len(written) > LIMIT_NAMES:
            raise ListError("roster.too-many", written[LIMIT_NAMES].line)
        children = []
        for child in written:
            try:
                children.append(names.checked(child))
            except ListError as fault:
                faults.append(fault)
        if not faults:
            left_out = tuple(sorted(found.left_out, key=lambda it: it.line))
            offered = offered if chosen else ()
            return Reading(tuple(children), left_out, offered, chosen, sheets, sheet)
    except ListError as fault:
        faults, sheets = [fault], sheets or fault.sheets
    if more := ", ".join(str(fault.line) for fault in faults[_MOST_FAULTS:]):
        faults[_MOST_FAULTS:] = [ListError("roster.more-lines", lines=shortened(more, 200))]
    error = Unreadable("\n".join(fault.message(source, words) for fault in faults))
    error.columns, error.sheets, error.sheet = offered, sheets, sheet if sheet in sheets else None
    raise error


class _Finder:
    """Makes of each row either children or a line that is left out."""

    def __init__(self, table: Table) -> None:
        self._table, self._header = table, table.header
        self._reasons = table.left_out | others.titles_and_totals(table.rows)
        nameless = (row for row in table.rows if not any(map(has_letters, row.filled)))
        self._reasons |= dict.fromkeys(nameless, others.NO_NAME)
        self._rows = [row for row in table.rows if row not in self._reasons]
        self.left_out: list[LeftOut] = []
        self.columns = tuple(filter(None, map(self._column, range(LEFT_COLUMNS))))

    def _column(self, at: int) -> Column | None:
        wordy = [row.cell(at) for row in self._rows if row.cell(at) and has_letters(row.cell(at))]
        title = shortened(self._header.cell(at)) if self._header else ""
        return Column(at + 1, title, tuple(map(shortened, wordy[:3]))) if wordy else None

    def children(self, numbers: Sequence[int], guests: bool) -> tuple[list[Child], tuple[int, ...]]:
        """Their names, not yet checked, and the columns that these came from."""
        over = self._header.filled if self._header else ()
        headed = len(over) > 1 or any(it and it.surname_first for it in map(heading, over))
        run = not numbers and not headed and self._is_run(guests)
        chosen = () if run else tuple(column.number for column in self.columns[:1])
        typed = not headed and all(map(_is_typed, self._rows))
        if run or (typed and tuple(numbers) in ((), chosen)):
            plan, children = Plan([[0]]), self._from_lines(run)
        else:
            plan = self._plan(numbers)
            children, chosen = self._from_columns(plan), tuple(at + 1 for at in plan.columns)
        for row, reason in self._reasons.items():
            if not (headed and row is self._header):  # that is shown as the columns' names
                self._leave_out(row, reason, plan)
        return names.capitals_last(children), chosen

    def _is_run(self, guests: bool) -> bool:
        """Such as "Ana, Ben, Cy" on one line, where two would be "Last, First"."""
        cells = [bare(cell) for row in self._rows for cell in row.filled]
        if guests and self._table.separator != "\t":
            return all(map(could_be_name, cells)) or all(map(_is_typed, self._rows))
        if len(self._rows) != 1 or any(not could_be_name(c) or names.is_suffix(c) for c in cells):
            return False
        from_mail = "@" in self._rows[0].text
        return from_mail or sum(len(_children_in(cell)) for cell in cells) > 2

    def _from_lines(self, run: bool) -> list[Child]:
        """A list that a person typed: a line may have a remark, or two children."""
        written: list[tuple[Row, str]] = []
        for row in self._rows:
            text = ", ".join(map(bare, row.filled))
            # A comma before a word in lower case starts a remark, unless all is in lower case.
            between = r";|, (?![a-z])" if text[:1].isupper() else ";|, "
            parts = re.split(between, text) if run else [text]
            written += [(row, one) for part in parts for one in _children_in(part)]
        children = []
        parted = names.apart_from_remarks([text for _, text in written])
        for (row, _), (name, remark) in zip(written, parted, strict=True):
            if row.typed and not run:  # only "Last, First" belongs to the name
                name, *more = rejoined(make_row(row.line, name.split(", "), name), 0).cells or [""]
                remark = ", ".join(filter(None, [*more, remark]))
            if has_letters(name):
                swapped = name.replace(",", " ") if row.typed else None
                children.append(Child(row.line, first_name_first(name), swapped))
            else:
                remark = f"{name} {remark}"
            if remark := shortened(remark, 200):
                self.left_out.append(LeftOut(row.line, remark, "", None, others.REMARK))
        return children

    def _plan(self, numbers: Sequence[int]) -> Plan:
        offered = [column.number for column in self.columns]
        if not numbers and any(map(others.heads_groups, self._reasons)):
            return Plan([[number - 1] for number in offered], side_by_side=True)
        if not numbers:
            return choose(self._header, self._rows, [number - 1 for number in offered])
        if len(numbers) > MOST_COLUMNS or len(set(numbers) & set(offered)) < len(numbers):
            raise ListError("roster.no-such-column", most=MOST_COLUMNS, known=str(offered)[1:-1])
        with suppress(ListError):
            # Choosing what was chosen anyway changes nothing, such as a nickname's stand-in.
            if (own := self._plan(())).columns == [number - 1 for number in numbers]:
                return own
        return Plan([[number - 1] for number in numbers])

    def _from_columns(self, plan: Plan) -> list[Child]:
        if self._header:
            self._reasons |= others.no_pupils(self._rows, [part[-1] for part in plan.parts])
        found = []
        for row in (row for row in self._rows if row not in self._reasons):
            spills = row.typed and len(row.cells) > len(self._header.cells if self._header else ())
            whole = rejoined(row, plan.parts[0][-1]) if spills and len(plan.parts) == 1 else row
            named = [(at, it) for at, it in enumerate(plan.children(whole)) if has_letters(it.name)]
            if not named and plan.guessed and len(row.filled) == 1:  # indented
                named = [(0, Child(row.line, first_name_first(bare(row.filled[0]))))]
            if not named:
                self._reasons[row] = others.NO_NAME
            found += named
        return [child for _, child in sorted(found, key=lambda pair: pair[0])]

    def _leave_out(self, row: Row, reason: str, plan: Plan) -> None:
        child = next(plan.children(row))
        if not has_letters(child.name):
            stray = next(filter(could_be_name, map(bare, row.filled)), "")
            child = Child(row.line, first_name_first(stray))
        try:
            child = names.checked(child)
        except ListError:
            child = Child(row.line, "")
        text = shortened(", ".join(row.filled), 200)
        self.left_out.append(LeftOut(row.line, text, child.name, child.swapped, reason))


def _is_typed(row: Row) -> bool:
    return (row.typed or len(row.filled) == 1) and has_letters(row.filled[0])


def _children_in(text: str) -> list[str]:
    """Two, if it is "Ana and Ben". "Ana, nuts and eggs" and "José Ortega y Gasset" are one."""
    first, *more = _AND.split(re.sub(r"^(\S+ )?y ", r"\1& ", text))
    if not more or (not text.islower() and more[-1].islower()):
        return [text]
    return [name for part in (first, *more) if (name := part.strip(" ,."))]
