"""How a past game ended, for lists, spreadsheets and certificates."""

from msgspec import Struct
from msgspec.structs import replace

from hopbox.people.groups import Groups, find
from hopbox.themes.theme import USUAL_THEME


class Award(Struct, frozen=True):
    """Something true of one player's game, for their certificate."""

    name: str  # the catalogue has `kit.award.NAME` and `kit.award.NAME.title`
    count: int = 0
    place: int = 0  # the marker that it is about


class ResultRow(Struct, frozen=True):
    name: str
    score: int  # such as stamps, or the total of the turns
    won: bool
    stamps: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()  # one for each turn
    members: tuple[str, ...] = ()  # the children in a team
    animal: str = ""
    own_name: bool = False  # never translated, though it looks like an animal's
    award: Award | None = None


class Tally(Struct, frozen=True):
    """A question that a game asked, and how it went."""

    question: str
    answer: str
    right: tuple[bool | None, ...]  # for each of the result's rows; None where nobody knows
    hard: bool


class Result(Struct, frozen=True):
    id: int
    game: str
    preset: str
    date: str  # YYYY-MM-DD by the box's clock, which may be wrong on a Pi with no network
    finished: bool
    seconds: int  # played, without pauses
    rows: tuple[ResultRow, ...]  # in order of joining
    theme: str = USUAL_THEME  # its id
    class_id: str = ""  # the group that played
    on_paper: tuple[str, ...] = ()  # the names of those at a game with crayons, which has no rows
    children: dict[str, str] = {}  # each child's id, by the name that they have here

    def respelt(self, known: Groups) -> "Result":
        """With each child's name as their group has it now."""
        found = {name: find(known, child_id) for name, child_id in self.children.items()}
        now = {name: child.name for name, child in found.items() if child and child.name}

        def spelt(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(now.get(name, name) for name in names)

        rows = (
            replace(row, members=spelt(row.members))
            if row.members or row.name not in now
            else replace(row, name=now[row.name], own_name=True)
            for row in self.rows
        )
        children = dict(zip(spelt(tuple(self.children)), self.children.values(), strict=True))
        return replace(self, rows=tuple(rows), on_paper=spelt(self.on_paper), children=children)

    @property
    def names(self) -> list[str]:
        """Of all who played: the members of a team, and not the team."""
        return [*self.on_paper, *(name for row in self.rows for name in row.members or (row.name,))]

    tallies: tuple[Tally, ...] = ()
    entries: tuple[str, ...] = ()  # of one that holds several games: what each of `scores` is for
    star: str = ""  # the id of the birthday child


class Column(Struct, frozen=True):
    """A game's own column in the results."""

    heading: str
    cells: tuple[str | int, ...]  # one for each row
