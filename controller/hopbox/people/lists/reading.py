"""What comes of reading a class list."""

from msgspec import Struct

from hopbox.common.errors import HopboxError

# Why a line was left out. Each is a key of the catalogue.
HEADING = "roster.left.heading"
TITLE = "roster.left.title"
SUMMARY = "roster.left.summary"
TEST_ACCOUNT = "roster.left.test-account"
NO_NAME = "roster.left.no-name"


class Child(Struct, frozen=True):
    line: int
    name: str
    swapped: str | None = None  # the other way round, where the list does not say which is right


class LeftOut(Struct, frozen=True):
    line: int
    text: str
    name: str  # what the line gives if it is taken back; empty if it holds no usable name
    swapped: str | None
    reason: str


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


class ListError(Exception):
    """What is wrong with a list, as a key of the catalogue: the reader's language comes later."""

    def __init__(self, key: str, line: int | None = None, **values: object) -> None:
        super().__init__(key)
        self.key, self.line, self.values = key, line, values
