"""Tells a list's entries from its titles and notes by their shape, in any language.

What most lines have in common marks an entry. In doubt, a line is kept.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from hopbox.common.lists.header import LEFT_COLUMNS, Headings, Known
from hopbox.common.lists.rows import LIMIT_LINES, ListError, Row, has_figures, make_row, most

# Why a line was left out. Each is a key of the catalogue.
HEADING, TITLE, NOTE = "list.left.heading", "list.left.title", "list.left.note"

# "1.5", "10:30" and "-3" have no mark. A bare number is one only if the list counts on from it.
_MARK = re.compile(
    r"(?:[#(]?\d{1,4}(?:[.):]-?(?!\d)|[-–](?! ?\d))|(?:\d\ufe0f?\u20e3){1,3}|(?P<ten>🔟)"
    r"|#?(?P<bare>\d{1,4})[ºª°]?\s+(?:[-–]\s+)?(?=[^\W\d])(?!x )"
    r"|(?:[-*] )?\[[ xX]?\]|[a-z]\)|[•·▪◦☐①-⑳\uf0b7]|[-*–—](?=\s))\s*"
)
_NEXT_ENTRY = re.compile(r"[\s,;]+(?=\d{1,3}[.)]\s+[^\W\d])")
_RULED = re.compile(r"[-–—_=*~:\s]+|(?:[^\W_]+: ?_++\s*)+")  # also "Name: ____"
_REMARK = re.compile(r"\([^()]*\)|( [-–—=] |: ).*")


def unmarked(rows: Sequence[Row]) -> list[Row]:
    """Takes off numbers and bullets. Numbered entries that share a line get a row each."""
    parts = list(islice((part for row in rows for part in _side_by_side(row)), LIMIT_LINES + 1))
    if len(parts) > LIMIT_LINES:
        raise ListError("list.too-long")
    found = [_MARK.match(row.filled[0]) for row in parts]
    numbers = {_number(mark) for mark in found if mark}
    result = []
    for row, mark in zip(parts, found, strict=True):
        number = _number(mark) if mark else 0
        if mark and (not mark["bare"] or numbers >= {1, 2, max(number - 1, 1)}):
            cells = list(row.cells)
            cells[cells.index(row.filled[0])] = row.filled[0][mark.end() :]
            text = row.text.removeprefix(mark[0]).strip()
            row = replace(make_row(row.line, cells, text, row.typed), mark=number)
        if row.filled:
            result.append(row)
    marks = [row.mark for row in result if row.mark]
    if len(parts) > len(rows) and len(set(marks)) == len(marks):
        in_order = iter(sorted((row for row in result if row.mark), key=lambda row: row.mark or 0))
        return [next(in_order) if row.mark else row for row in result]
    return result


def _number(mark: re.Match[str]) -> int:
    return 10 if mark["ten"] else int(re.sub(r"\D", "", mark[0]) or 0)


def _side_by_side(row: Row) -> Iterator[Row]:
    pieces = _NEXT_ENTRY.split("\t".join(row.filled))
    if len(pieces) > 1 and re.match(r"\d{1,3}[.)]\s", pieces[0]):
        yield from (make_row(row.line, piece.replace(".\t", ". ").split("\t")) for piece in pieces)
    else:
        yield row


def asides(rows: Sequence[Row], header: Row | None, known: Headings) -> dict[Row, str]:
    """Why each row that is no entry is left out."""
    reasons = {}
    for row in (row for row in rows if row.mark is None):
        first, alone = row.filled[0], len(row.filled) == 1
        if (header and row.cells == header.cells) or (alone and known(first) is Known.SURE):
            reasons[row] = HEADING
        elif re.match(r"#+\s|//", first) or _RULED.fullmatch("".join(row.filled)):
            reasons[row] = NOTE
        elif alone and first.endswith(":"):
            reasons[row] = TITLE
    rest = [row for row in rows if row not in reasons]
    if header:
        reasons |= dict.fromkeys(_above_header(rest, header), TITLE)
        rest = [row for row in rest if row not in reasons]
    marked = [at for at, row in enumerate(rest) if row.mark is not None]
    counts = {1, 2, 3} <= {row.mark for row in rest} and len(marked) * 3 >= len(rest)
    if len(marked) > 1 and (counts or len(marked) * 2 > len(rest)):
        for at, row in enumerate(rest):
            if row.mark is None and not _lost_its_number(rest, at):
                reasons[row] = TITLE if at < marked[0] else NOTE
    elif not header:
        for reason, lines in ((TITLE, rest[:60]), (NOTE, rest[:-60:-1])):
            for at, row in enumerate(lines):
                if not _stands_out(row, lines[at + 1 :]):
                    break
                reasons.setdefault(row, reason)
    return reasons


def _lost_its_number(rows: Sequence[Row], at: int) -> bool:
    before = rows[at - 1].mark or 0 if at else 0
    return at + 1 < len(rows) and rows[at + 1].mark == before + 2


def _above_header(rows: Sequence[Row], header: Row) -> list[Row]:
    """All but those shaped like the entries below, as when a header was sorted in with them."""

    def shape(row: Row) -> tuple[object, ...]:
        cells = row.cells[:LEFT_COLUMNS]
        return row.typed, ":" in row.text, *((bool(cell), has_figures(cell)) for cell in cells)

    above = [row for row in rows if row.line < header.line]
    below = rows[len(above) :]
    order = [row.filled[0].casefold() for row in (*above, header, *below)]
    if len(above) == len(header.filled) == 1 and " " in order[0] and order != sorted(order):
        return above  # the school, over "Name"
    shapes = {shape(row) for row in below if (len(row.filled) > 1) == (len(header.filled) > 1)}
    return [row for row in above if shape(row) not in shapes]


def _stands_out(row: Row, others: Sequence[Row]) -> bool:
    """Whether a line at either end has a date, a sentence or a gap that the others lack."""
    if not others or row.mark is not None or len(row.filled) > (2 if row.typed else 1):
        return False
    said, *rest = (_REMARK.sub("", it.filled[0]).split() or [""] for it in (row, *others))
    if len(said) < 2 or any(said[0] == words[0] for words in rest):  # "Sam 1" above "Sam 2"
        return False
    above = row.line < others[0].line
    dated = above and _dated(said) and sum(map(_dated, rest)) * 3 <= len(rest)
    sentence = said[0][0].isupper() and said[-1].islower()
    apart = others[0].line > row.line + 1 and 0 < others[-1].line - others[0].line < len(others)
    return (
        dated
        or (sentence and most(len(words) <= len(said) - 2 for words in rest))
        or (apart and all(len(words) == 1 for words in rest))
    )


def _dated(words: list[str]) -> bool:
    return any(word[:1].isdigit() for word in words)
