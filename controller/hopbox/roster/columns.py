"""Finds which columns of which rows hold the children's names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice

from msgspec.structs import replace

from hopbox.roster.headings import Heading, heading, is_note, is_title
from hopbox.roster.names import Child, bare, could_be_name, first_name_first, has_letters, is_suffix
from hopbox.roster.rows import SEPARATORS, Lines, ListError, Row, read_rows, split_lines

TOP_ROWS = 30  # how far down the header may stand
LEFT_COLUMNS = 60  # and how far right the names


def written_names(text: str) -> Iterator[Child]:
    lines, declared = split_lines(text)
    separator = declared or max(SEPARATORS, key=lambda mark: _fit(lines, mark))
    aligned = {number: re.sub(" {2,}", "\t", line.strip()) for number, line in lines.items()}
    if _fit(aligned, "\t")[0] > _fit(lines, separator)[0]:  # columns lined up with spaces
        lines, separator = aligned, "\t"
    rows = list(read_rows(lines, separator))
    header = _header(rows)
    for child in _under(header, rows) if header else _without_header(rows):
        if has_letters(child.name):
            yield child


def _fit(lines: Lines, separator: str) -> tuple[int, bool]:
    """How well a separator splits the list: by the headings that it uncovers, then by the rows."""
    rows: list[Row] = []
    with suppress(ListError):  # reported later, if this is the separator after all
        rows.extend(islice(read_rows(lines, separator), TOP_ROWS))
    header = _header(rows)
    known = _known(header) if header else 0
    body = [row for row in rows if not _is_aside(row)] or rows
    # Either test counts: a spreadsheet pads one column with separators, or starts in column B.
    split = sum(len(row.cells) > 1 or row.text.endswith(separator) for row in body)
    return known if known > 1 else 0, split * 2 > len(body) or separator == ","


def _known(row: Row) -> int:
    return sum(heading(cell) is not None for cell in row.cells[:LEFT_COLUMNS])


def _is_header(row: Row) -> bool:
    kinds = {heading(cell) for cell in row.cells[:LEFT_COLUMNS] if cell}
    if row.typed and len(row.cells) == 2 and None in kinds:
        return Heading.NAME in kinds  # "Child, Julia" is a child
    return bool(kinds - {None, Heading.OTHER})


def _header(rows: list[Row]) -> Row | None:
    """The row with the most headings; a title such as "Students" has fewer."""
    best = max(filter(_is_header, rows[:TOP_ROWS]), key=_known, default=None)
    if best and len(best.filled) == 1:
        # One word heads a plain list. Over a table it is a title, and amid names a subheading.
        above = [row for row in rows if row.line < best.line and not _is_aside(row)]
        below = [row for row in rows if row.line > best.line]
        wide = sum(len(row.filled) > 1 for row in below)
        if len(above) > 3 or wide * 2 > len(below):
            return None
    return best


def _is_aside(row: Row) -> bool:
    text = " ".join(row.filled)
    return _is_note(row) or (len(row.filled) == 1 and is_title(text))


def _is_note(row: Row) -> bool:
    return is_note(" ".join(row.filled)) or is_note(row.filled[0])


def _under(header: Row, rows: list[Row]) -> Iterator[Child]:
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    body = [row for row in body if not _is_note(row)]
    given, family = _name_columns(header, body)
    for row in body:
        if len(row.filled) == 1 and _is_header(row):
            continue
        if not family and row.typed and len(row.cells) > len(header.cells):
            row = _rejoin(row, given)
        name = bare(row.cell(given))
        if family:
            surname = " ".join(filter(has_letters, (bare(row.cell(at)) for at in family)))
            whole = name.endswith(f" {surname}") or name.startswith(f"{surname},")
            name = name if whole else f"{name} {surname}"
        yield Child(row.line, first_name_first(name))


def _name_columns(header: Row, body: list[Row]) -> tuple[int, list[int]]:
    """The column of the name, and those of the surnames that follow it."""
    columns: dict[Heading | None, list[int]] = {}
    seen = set()
    for at, cell in enumerate(header.cells[:LEFT_COLUMNS]):
        # A heading that comes again is the parent's; one over numbers is an id.
        if cell not in seen and any(has_letters(row.cell(at)) for row in body):
            columns.setdefault(heading(cell), []).append(at)
        seen.add(cell)
    family = columns.get(Heading.LAST, [])
    order = [Heading.NAME, Heading.CHILD, Heading.NICKNAME]
    order.insert(0 if family else 2, Heading.FIRST)
    for kind in order:
        if kind in columns:
            return columns[kind][0], family
    if family:
        return family[0], family[1:]
    raise ListError("roster.empty")


def _rejoin(row: Row, at: int) -> Row:
    """Mends a "Last, First" that was typed without quotes and so fell into two cells."""
    if not could_be_name(row.cell(at + 1)) or f"{row.cell(at)}, " not in row.text:
        return row
    end = at + 3 if is_suffix(row.cell(at + 2)) or is_suffix(row.cell(at + 1)) else at + 2
    return replace(row, cells=(*row.cells[:at], ", ".join(row.cells[at:end]), *row.cells[end:]))


def _without_header(rows: list[Row]) -> Iterator[Child]:
    body = [row for row in rows if not _is_note(row) and any(map(has_letters, row.cells))]
    body = [row for row in body if not (len(row.filled) == 1 and _is_header(row))]
    if body and len(body[0].filled) > 1 and all(map(heading, body[0].filled)):
        raise ListError("roster.which-column", body[0].line)  # headings, and none for the names
    body = _below_titles(body)
    if len(body) == 1 and _is_run_of_names(body[0]):
        for cell in body[0].filled:
            yield Child(body[0].line, first_name_first(bare(cell)))
        return
    columns = _guess_columns(body[:200]) if body else []
    for row in body:
        yield _guess_child(row, columns)


def _guess_child(row: Row, columns: list[int]) -> Child:
    """Two cells are a first name and a surname; typed with ", " between, the other way round."""
    if len(row.filled) == 1 and not row.cell(columns[0]):  # indented
        return Child(row.line, first_name_first(bare(row.filled[0])))
    if row.typed:
        name = bare(_rejoin(row, columns[0]).cell(columns[0]))
        return Child(row.line, first_name_first(name), name.replace(",", " "))
    cells = [bare(row.cell(at)) for at in columns]
    name, swapped = (first_name_first(" ".join(order)) for order in (cells, cells[::-1]))
    return Child(row.line, name, swapped)


def _below_titles(rows: list[Row]) -> list[Row]:
    tabular = sum(len(row.filled) > 1 and not row.typed for row in rows) * 2 > len(rows)

    def is_above(row: Row) -> bool:
        if len(row.filled) > (2 if row.typed else 1):
            return False
        first = row.filled[0]
        return is_title(first) or (tabular and not (row.cells[0] and could_be_name(first)))

    return list(dropwhile(is_above, rows))


def _is_run_of_names(row: Row) -> bool:
    """Such as "Ana, Ben, Cy" on one line, where two would be "Last, First"."""
    cells = [bare(cell) for cell in row.filled]
    enough = len(cells) > 2 or row.cells != tuple(cells)
    return enough and all(could_be_name(cell) and not is_suffix(cell) for cell in cells)


def _guess_columns(rows: list[Row]) -> list[int]:
    """The one or two columns that read like names: wordy, mostly filled and mostly different."""
    width = min(max(len(row.cells) for row in rows), LEFT_COLUMNS)
    table = {at: [bare(row.cell(at)) for row in rows] for at in range(width)}
    wordy = [at for at in table if sum(map(could_be_name, table[at])) * 2 > len(rows)]
    if not wordy:
        lettered = [at for at in table if sum(map(has_letters, table[at])) * 2 > len(rows)]
        if len(lettered) > 1 or any("@" in cell[1:] for at in lettered for cell in table[at]):
            raise ListError("roster.which-column", rows[0].line)
        return lettered or [0]
    varied = [at for at in wordy if _is_varied(table[at])] or wordy[:1]
    if len(varied) > 2:
        raise ListError("roster.which-column", rows[0].line)
    if len(varied) == 2:
        first, second = (table[at] for at in varied)
        whole_names = _mostly(" ", first) and _mostly(" ", second)
        if whole_names or _mostly(",", first) or varied[1] != varied[0] + 1:
            return varied[:1]  # the second is someone else, such as a parent
    return varied


def _is_varied(cells: list[str]) -> bool:
    """Unlike a column of one teacher, of a few teams, or of F and M."""
    return len({cell for cell in cells if len(cell) > 1 or not cell.isascii()}) * 2 > len(cells)


def _mostly(mark: str, cells: list[str]) -> bool:
    return sum(mark in cell for cell in cells) * 2 > len(cells)
