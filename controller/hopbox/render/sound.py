"""What the buzzer and the voice are asked to do. `at` is in seconds after the moment."""

from msgspec import Struct


class Tone(Struct, frozen=True):
    at: float
    hz: int
    seconds: float


class Sentence(Struct, frozen=True):
    """Words to say, no earlier than `at` and not before the line before has ended."""

    at: float
    text: str
    names: tuple[tuple[str, str], ...] = ()  # each name in it: as it stands there, and as it is
    marked: str = ""  # what the voice says, if that differs, as it does with foreign words marked


EffectName = str  # of a file in `audio/effects/`, or in a game's own `effects/`, such as "stamp"


class Effect(Struct, frozen=True):
    """A sound for the speaker. A buzzer cannot make it."""

    at: float
    name: EffectName


class Call(Struct, frozen=True):
    lines: tuple[Sentence, ...] = ()
    # The least time that the animation and the lines take, so a silent box keeps the same pace.
    seconds: float = 0.0
    said: dict[str, int] = {}  # the wording that is next, for each of its lines that has several
