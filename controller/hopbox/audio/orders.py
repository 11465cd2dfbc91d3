"""What the box and the mixer tell each other, as JSON, one a line."""

from msgspec import Struct

RATE = 44_100
# ALSA holds two of these, 46 ms in all. Less may crackle on a Pi 3, whose network shares its USB.
# More would be heard, since both still play after the music has been stopped.
BUFFER_SAMPLES = 1024


class Order(Struct, frozen=True, tag=True):
    pass


class Spoken(Struct, frozen=True):
    at: float  # on the monotonic clock, which all programs share
    text: str
    clips: list[tuple[str, float]] | None = None  # None: for espeak-ng
    language: str = ""  # if it is not the call's


class Say(Order, frozen=True):
    """In place of the last call."""

    id: int
    lines: list[Spoken]
    language: str
    words_per_minute: int


class Effects(Order, frozen=True):
    """In place of those that have yet to start."""

    files: list[tuple[float, str]]  # each with its time
    aside: bool = False  # These play on top of the others, and replace none.


class Play(Order, frozen=True):
    """Music, in place of any other."""

    file: str | None  # None stops it
    start: float = 0.0
    loops: bool = True


class Volume(Order, frozen=True):
    volume: int


class Report(Struct, frozen=True, tag=True):
    pass


class Opened(Report, frozen=True):
    """The speaker is playing."""


class Said(Report, frozen=True):
    id: int
    fault: str = ""


class Unreadable(Report, frozen=True):
    file: str


AnyOrder = Say | Effects | Play | Volume
AnyReport = Opened | Said | Unreadable
