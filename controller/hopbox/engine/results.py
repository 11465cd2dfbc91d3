"""How a past game ended, for lists, spreadsheets and certificates."""

from msgspec import Struct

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


class Result(Struct, frozen=True):
    id: int
    game: str
    preset: str
    date: str  # YYYY-MM-DD by the box's clock, which may be wrong on a Pi with no network
    finished: bool
    seconds: int  # played, without pauses
    rows: tuple[ResultRow, ...]  # in order of joining
    theme: str = USUAL_THEME  # its id
    class_id: str = ""


class Column(Struct, frozen=True):
    """A game's own column in the results."""

    heading: str
    cells: tuple[str | int, ...]  # one for each row
