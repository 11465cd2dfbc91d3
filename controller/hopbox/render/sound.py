"""What the buzzer and the voice are asked to do. `at` is in seconds after the moment."""

from msgspec import Struct


class Tone(Struct, frozen=True):
    at: float
    hz: int
    seconds: float


class Line(Struct, frozen=True):
    """Words to say, no earlier than `at` and not before the line before has ended."""

    at: float
    text: str
