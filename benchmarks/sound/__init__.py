"""The natural voice, the music and their memory"""

from pathlib import Path

from benchmarks.report import Row
from benchmarks.sound import delays, errors, memory, voices


def measure(folder: Path) -> list[Row]:
    """The first leaves the box's phrases rendered, and the others use them."""
    voices.give(folder / voices.SAVES)
    return [*memory.measure(folder), *delays.measure(folder), *errors.measure(folder)]
