"""Reads the children's names out of a class list, in whatever shape the teacher has it."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.common import textfile
from hopbox.people.lists.children import Table
from hopbox.people.lists.columns import shortened
from hopbox.people.lists.names import checked
from hopbox.people.lists.reading import Child, Column, LeftOut, ListError, Reading, Unreadable
from hopbox.people.lists.rows import Row
from hopbox.people.lists.table import split
from hopbox.words import Words

__all__ = ["Child", "Column", "LeftOut", "Reading", "Unreadable", "read_list"]

LIMIT_BYTES = 1024 * 1024
LIMIT_NAMES = 1000
_MOST_FAULTS = 10  # named in one message

_ENGLISH = Words()
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Documents and photos, which get picked by mistake.
_DOCUMENT = re.compile(
    rb"%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|GIF8[79]a|....ftyp"
    rb"|(?:\xef\xbb\xbf)?\s*<(?i:\?xml|!doctype|html|table)",
    re.DOTALL,
)


def read_list(
    data: bytes,
    source: str,
    words: Words = _ENGLISH,
    *,
    columns: Sequence[int] = (),
    sheet: str | None = None,
) -> Reading:
    """Each child, first name first, in the list's order, and each line that was left out.

    `source` is what an error calls the list, such as its file's name. `columns` counts from 1.
    """
    sheets: tuple[str, ...] = ()
    offered: tuple[Column, ...] = ()
    try:
        if len(data) > LIMIT_BYTES:
            raise ListError("roster.too-big")
        if data.startswith(_ZIP):
            from hopbox.people.lists.workbook import read_sheet

            sheets, found = read_sheet(data, sheet, LIMIT_BYTES)
            if found is None:
                raise _no_sheet(sheet, sheets)
            sheet, rows = found.name, found.rows
        else:
            sheet, rows = None, _text_rows(data)
        table = Table(rows)
        offered = table.columns
        reading = table.read(columns)
        children, faults = _checked(reading.children)
        if not faults:
            return replace(reading, children=children, sheets=sheets, sheet=sheet)
    except ListError as fault:
        faults = [fault]
    error = Unreadable(_message(faults, source, words))
    error.columns, error.sheets, error.sheet = offered, sheets, sheet if sheet in sheets else None
    raise error


def _no_sheet(wanted: str | None, sheets: tuple[str, ...]) -> ListError:
    if not sheets:
        return ListError("roster.empty")
    if wanted is None or wanted in sheets:
        return ListError("roster.sheet-too-big")
    return ListError("roster.no-such-sheet", known=shortened(", ".join(sheets), 300))


def _text_rows(data: bytes) -> list[Row]:
    if data.startswith(_OLD_OFFICE):
        raise ListError("roster.workbook")
    if _DOCUMENT.match(data):
        raise ListError("roster.not-text")
    text = textfile.decode(data).rstrip("\0")
    if "\0" in text:
        raise ListError("roster.not-text")
    return split(text)


def _checked(written: Sequence[Child]) -> tuple[tuple[Child, ...], list[ListError]]:
    if not written:
        raise ListError("roster.empty")
    if len(written) > LIMIT_NAMES:
        raise ListError("roster.too-many", written[LIMIT_NAMES].line)
    children, faults = [], []
    for child in written:
        try:
            children.append(checked(child))
        except ListError as fault:
            faults.append(fault)
    return tuple(children), faults


def _message(faults: Sequence[ListError], source: str, words: Words) -> str:
    lines = []
    for fault in faults[:_MOST_FAULTS]:
        reason = words(fault.key, variant=0, **fault.values)
        place = "roster.in-file" if fault.line is None else "roster.at-line"
        lines.append(words(place, source=source, line=fault.line, reason=reason))
    if more := [str(fault.line) for fault in faults[_MOST_FAULTS:]]:
        reason = words("roster.more-lines", lines=shortened(", ".join(more), 200))
        lines.append(words("roster.in-file", source=source, reason=reason))
    return "\n".join(lines)
