"""The box's end of the line protocol (docs/die.md)."""

import re
from binascii import crc32
from typing import Literal

from msgspec import Struct

VERSION = 1
LONGEST = 80

Verb = Literal["IDLE", "ARM", "ROLL", "SLEEP"]

_LINE = re.compile(rb"(<(\d{1,9}) ([ -~]*))\*([0-9a-f]{8})")
_ANSWER = re.compile(rb"([0-9a-f]{8}) ([0-9a-f]{8}) (\d{1,9}) ([0-6])")


class Order(Struct, frozen=True):
    session: str
    seq: int
    verb: Verb
    turn: int
    face: int

    def line(self) -> bytes:
        return seal(f">{VERSION} {self.session} {self.seq} {self.verb} {self.turn} {self.face}")


class Answer(Struct, frozen=True):
    boot: str
    session: str
    seq: int
    face: int  # 0: nothing was drawn for this order


class OtherVersion(Struct, frozen=True):
    version: int


def seal(text: str) -> bytes:
    data = text.encode("ascii")
    return b"%s*%08x\n" % (data, crc32(data))


UPDATE = seal(">UPDATE")


class Reader:
    """Picks a die's intact lines out of whatever arrives, and keeps one line at most."""

    def __init__(self) -> None:
        self.tail = b""

    def feed(self, data: bytes) -> list[Answer | OtherVersion]:
        *lines, tail = (self.tail + data).replace(b"\r", b"\n").split(b"\n")
        self.tail = tail[-LONGEST:]
        return [heard for line in lines if (heard := _parse(line[-LONGEST:]))]


def _parse(line: bytes) -> Answer | OtherVersion | None:
    # The last "<" starts the line, so noise or a cut line cannot spoil the next one.
    sealed = _LINE.fullmatch(line, max(line.rfind(b"<"), 0))
    if not sealed or crc32(sealed[1]) != int(sealed[4], 16):
        return None
    if int(sealed[2]) != VERSION:
        return OtherVersion(int(sealed[2]))
    if not (fields := _ANSWER.fullmatch(sealed[3])):
        return None
    return Answer(fields[1].decode(), fields[2].decode(), int(fields[3]), int(fields[4]))
