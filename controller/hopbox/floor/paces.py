"""How much time each pace gives."""

from msgspec import Struct


class Pace(Struct, frozen=True):
    factor: float  # of the countdowns in the settings
    music: tuple[float, float]  # the shortest and the longest, in seconds
    finding: float  # from the stop to the freeze
    warning: float = 0.0  # before the stop


PACES = {
    "quick": Pace(0.7, (6, 12), 3),
    "normal": Pace(1.0, (9, 16), 3),
    "gentle": Pace(1.6, (11, 18), 6, warning=4),
}
