"""The die's end of the line protocol (docs/die.md)."""

from binascii import crc32
from collections import namedtuple

VERSION = 1
LONGEST = 80
VERBS = (b"IDLE", b"ARM", b"ROLL", b"SLEEP")
UPDATE = b"UPDATE"  # The same in every version, so that any box can reflash any die.

Order = namedtuple("Order", ("session", "seq", "verb", "turn", "face"))


def _checksum(text):
    return f"{crc32(text):08x}".encode()


def answer(boot, order, face):
    """With no order, this is the greeting of a die that has just started."""
    session, seq = (order.session, order.seq) if order else ("00000000", 0)
    text = f"<{VERSION} {boot} {session} {seq} {face}".encode()
    return text + b"*" + _checksum(text) + b"\r\n"


def parse(body):
    """The order in a checked line, or None if it is not one of this version."""
    fields = body.split(b" ")
    if len(fields) != 6:
        return None
    version, session, seq, verb, turn, face = fields
    if not all(number.isdigit() and len(number) <= 9 for number in (version, seq, turn, face)):
        return None
    if len(session) != 8 or not all(chr(byte) in "0123456789abcdef" for byte in session):
        return None
    if int(version) != VERSION or verb not in VERBS or int(face) > 6:
        return None
    return Order(session.decode(), int(seq), verb.decode(), int(turn), int(face))


class Reader:
    """Picks the box's intact lines out of whatever arrives."""

    def __init__(self):
        self.line = None

    def feed(self, byte):
        """What stands between `>` and `*`, when this byte ends a line whose checksum holds."""
        line = self.line
        if byte == 0x3E:  # ">" starts afresh, so noise or a cut line cannot spoil the next one.
            self.line = bytearray(b">")
        elif line is None:
            pass
        elif byte in (0x0A, 0x0D):
            self.line = None
            text, tail = bytes(line[:-9]), bytes(line[-9:])
            if text and tail == b"*" + _checksum(text):
                return text[1:]
        elif len(line) < LONGEST:
            line.append(byte)
        else:
            self.line = None
        return None
