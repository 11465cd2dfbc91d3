"""Chooses the columns that hold the children's names."""

from collections.abc import Sequence

from msgspec import Struct

from hopbox.people.lists.headings import GOES_BY, Holds, plain
from hopbox.people.lists.names import bare, could_be_name, has_letters
from hopbox.people.lists.reading import Column, ListError
from hopbox.people.lists.rows import LEFT_COLUMNS, Row
from hopbox.people.lists.table import headings

MOST_CHOSEN = 4  # two first names and two surnames
_SAMPLE = 200  # rows enough to tell what a column holds


class Plan(Struct, frozen=True):
    # Each part of the name lists its columns, best first. A row gives the first that it fills.
    parts: tuple[tuple[int, ...], ...]
    guessed: bool = False

    @property
    def columns(self) -> list[int]:
        return [part[0] for part in self.parts]


def on_offer(header: Row | None, body: Sequence[Row]) -> tuple[Column, ...]:
    found = []
    for at in range(LEFT_COLUMNS):
        cells = (row.cells[at] for row in body if at < len(row.cells))
        if wordy := [cell for cell in cells if cell and has_letters(cell)]:
            title, *examples = map(shortened, [header.cell(at) if header else "", *wordy[:3]])
            found.append(Column(at + 1, title, tuple(examples)))
    return tuple(found)


def shortened(text: str, most: int = 60) -> str:
    """One line that is safe to show, in a terminal too."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 2 * most]).split())
    return line if len(line) <= most else line[: most - 1] + "…"


def by_hand(numbers: Sequence[int], offered: Sequence[Column]) -> Plan:
    known = [column.number for column in offered]
    if len(numbers) > MOST_CHOSEN or len(set(numbers) & set(known)) < len(numbers):
        raise ListError("roster.no-such-column", most=MOST_CHOSEN, known=str(known)[1:-1])
    return Plan(tuple((number - 1,) for number in numbers))


def choose(header: Row | None, body: Sequence[Row], offered: Sequence[Column]) -> Plan:
    if not offered:
        raise ListError("roster.empty")
    wordy = [column.number - 1 for column in offered]
    if header is None:
        return Plan(tuple((at,) for at in _guess(wordy, body[:_SAMPLE])), guessed=True)
    if parts := _by_heading(header, wordy, body[:_SAMPLE]):
        return Plan(tuple(tuple(part) for part in parts if part))
    if unknown := [at for at in wordy if at not in headings(header)]:
        return Plan(tuple((at,) for at in _guess(unknown, body[:_SAMPLE])), guessed=True)
    raise ListError("roster.which-column", header.line)


def _by_heading(header: Row, wordy: Sequence[int], body: Sequence[Row]) -> list[list[int]]:
    # A heading that comes again is the parent's; one over numbers is an id.
    found = {
        at: heading
        for at, heading in headings(header).items()
        if at in wordy and header.cells[at] not in header.cells[:at]
    }

    def holding(holds: Holds) -> list[int]:
        columns = [at for at in found if found[at].holds is holds]
        return sorted(columns, key=lambda at: found[at].rank)

    first, last, second = holding(Holds.FIRST), holding(Holds.LAST), holding(Holds.SECOND_LAST)
    nickname = [at for at in holding(Holds.NAME) if found[at].rank == GOES_BY]
    name = [at for at in holding(Holds.NAME) if at not in nickname]
    whole = holding(Holds.WHOLE)
    if first and name and not last and _is_surname(name[0], first[-1], body):
        last, name = name, []  # "Name;Vorname" and "Nom;Prénom"
    if last or second:
        given = nickname + (first or name or whole or holding(Holds.CHILD))
        return [sorted(given, key=lambda at: found[at].rank), last, second]
    given = nickname + (whole or name or holding(Holds.CHILD) or first)
    return [given] if given else []


def _is_surname(name: int, first: int, body: Sequence[Row]) -> bool:
    """A "Name" beside a first name is the surname, unless it holds that first name too."""
    pairs = [(plain(row.cell(name)), plain(row.cell(first))) for row in body if row.cell(first)]
    repeats = sum(f" {given} " in f" {whole} " for whole, given in pairs)
    return repeats * 2 < len(pairs) and not _mostly(",", [row.cell(name) for row in body])


def _guess(columns: Sequence[int], rows: Sequence[Row]) -> list[int]:
    """The one or two columns that read like names: wordy, mostly filled and mostly different."""
    unclear = ListError("roster.which-column", rows[0].line)
    table = {at: [bare(row.cell(at)) for row in rows] for at in columns}
    lettered = [at for at in table if sum(map(has_letters, table[at])) * 2 > len(rows)]
    wordy = [at for at in lettered if sum(map(could_be_name, table[at])) * 2 > len(rows)]
    if not wordy:
        if len(lettered) > 1 or any("@" in cell[1:] for at in lettered for cell in table[at]):
            raise unclear
        return lettered or [columns[0]]
    if len(wordy) == 2 and all(row.typed or len(row.cells) == 1 for row in rows):
        return wordy[:1]  # "Last, First", however many share a surname
    varied = [at for at in wordy if _is_varied(table[at])]
    if len(varied) > 2 or (not varied and any(_is_varied(table[at]) for at in lettered)):
        raise unclear
    if len(varied) == 2:
        first, second = (table[at] for at in varied)
        whole_names = _mostly(" ", first) and _mostly(" ", second)
        if whole_names or _mostly(",", first) or varied[1] != varied[0] + 1:
            return varied[:1]  # the second is someone else, such as a parent
    return varied or wordy[:1]


def _is_varied(cells: list[str]) -> bool:
    """Unlike a column of one teacher, of a few teams, or of F and M."""
    return len({cell for cell in cells if len(cell) > 1 or not cell.isascii()}) * 2 > len(cells)


def _mostly(mark: str, cells: list[str]) -> bool:
    return sum(mark in cell for cell in cells) * 2 > len(cells)
