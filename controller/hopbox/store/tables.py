"""All that is saved, as numbered rows of bytes. The file has the same tables."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import Raw, Struct

from hopbox.engine.game import Company, Values
from hopbox.engine.phases import InPhase
from hopbox.engine.saved import Keys
from hopbox.people.register import Edit
from hopbox.themes.theme import USUAL_THEME

# The current game fills the first four. Each other game is one row of `past`.
GAME_TABLES = ("game", "steps", "marks", "snapshots")
NAMES = (*GAME_TABLES, "past", "box")

ABOUT, HEADER, SESSION = range(3)  # the rows of `game`
# The rows of `box`. The tally is only in the file. The last two say what an Erase or a restore has
# yet to do outside the file, so that one which is cut short is finished at the next start.
TALLY, IN_PLAY, PREFERENCES, ERASING, FILES_TO_PLACE = range(5)
LISTS = 5  # the preferences' `lists`, which are too big to be written again with each small change
FIRST_GROUP = 100  # and one row for each further group, in their order


class About(Struct, frozen=True):
    id: int  # what the history calls it; a merge may change it
    uid: int  # random, to know a game again in another copy of the save
    name: str
    preset: str
    date: str


class StoredSession(Struct, frozen=True, omit_defaults=True):
    """What a game's steps do not tell."""

    steps: int
    keys: Keys | None = None  # None if they were lost
    values: Values = {}
    flow: Raw = Raw(b"{}")
    owed: tuple[str, ...] = ()
    played: float = 0.0
    draws: int = 0
    undoable: int = 0
    sealed: bool = False
    over: bool = False
    phase: InPhase | None = None
    held: bool = False
    seed: int = 0
    paused: float = 0.0
    own: dict[int, Values] = {}
    company: Company = Company()
    theme: str = USUAL_THEME


class StoredMark(Struct, frozen=True, omit_defaults=True):
    steps: int
    keys: Keys
    flow: Raw
    values: Values | None = None
    phase: InPhase | None = None
    company: Company | None = None
    edits: tuple[Edit, ...] = ()


class Tables:
    """Steps and marks are numbered from 1, with no gaps. A snapshot has its step's number."""

    def __init__(self) -> None:
        self._rows: dict[str, dict[int, bytes]] = {name: {} for name in NAMES}
        self._replaced: list[tuple[str, int, bytes | None]] | None = None
        self.unsaved: set[tuple[str, int]] = set()
        self.total = 0  # of all checksums, which tells when a row is missing or out of date

    def __getitem__(self, name: str) -> Mapping[int, bytes]:
        return self._rows[name]

    @property
    def empty(self) -> bool:
        return not any(self._rows.values())

    def put(self, name: str, n: int, value: bytes | None) -> None:
        """None deletes the row."""
        rows = self._rows[name]
        old = rows.get(n)
        if value == old:
            return
        if self._replaced is not None:
            self._replaced.append((name, n, old))
        if old is not None:
            self.total -= checksum(name, n, old)
        if value is None:
            del rows[n]
        else:
            rows[n] = value
            self.total += checksum(name, n, value)
        self.unsaved.add((name, n))

    def append(self, name: str, value: bytes) -> None:
        self.put(name, len(self[name]) + 1, value)

    def clear(self, *names: str, above: int = -1) -> None:
        for name in names:
            for n in [n for n in self[name] if n > above]:
                self.put(name, n, None)

    def copy_from(self, source: "Tables", names: tuple[str, ...] = GAME_TABLES) -> None:
        for name in names:
            self.clear(name)
            for n, value in source[name].items():
                self.put(name, n, value)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        replaced = self._replaced = []
        try:
            yield
        except BaseException:
            self._replaced = None
            for row in reversed(replaced):
                self.put(*row)
            raise
        self._replaced = None


def checksum(name: str, n: int, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(f"{name} {n}".encode()))
