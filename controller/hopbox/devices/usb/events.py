"""The kernel's raw input events, as bytes and back."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

_LAYOUT = struct.Struct("llHHi")  # `struct input_event`, in this machine's own sizes
SIZE = _LAYOUT.size

EV_SYN, EV_KEY = 0, 1
SYN_REPORT, SYN_DROPPED = 0, 3
UP, DOWN, REPEAT = 0, 1, 2


class Event(NamedTuple):
    at: float  # on the monotonic clock
    kind: int
    code: int
    value: int


def decode(data: bytes) -> Iterator[Event]:
    """The kernel hands over whole events only."""
    for seconds, microseconds, kind, code, value in _LAYOUT.iter_unpack(data):
        yield Event(seconds + microseconds / 1e6, kind, code, value)


def key_report(code: int, value: int, at: float) -> bytes:
    """What the kernel sends when one key goes down, repeats or comes up."""
    return encode(Event(at, EV_KEY, code, value)) + encode(Event(at, EV_SYN, SYN_REPORT, 0))


def encode(event: Event) -> bytes:
    return _LAYOUT.pack(*divmod(int(event.at * 1e6), 10**6), event.kind, event.code, event.value)
