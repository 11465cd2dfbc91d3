"""Where the virtual box's rolls and shuffles come from when it is given a seed."""

from collections.abc import Callable
from random import Random
from typing import Any


class SeededLuck(Random):
    """Each draw depends only on the seed and on how many the game has used.

    So it is the same whichever die makes it, and a restart carries on where it left off.
    """

    def __init__(self, seed: str, draws: Callable[[], int]) -> None:
        super().__init__()
        self._seed = seed
        self._draws = draws

    def randint(self, a: int, b: int) -> int:
        return self._next().randint(a, b)

    def sample(self, *args: Any, **options: Any) -> list[Any]:
        return self._next().sample(*args, **options)

    def face_bytes(self, size: int) -> bytes:
        """Bytes that the die's firmware turns into the face that `randint` gives."""
        return bytes([self.randint(1, 6) - 1]) * size

    def _next(self) -> Random:
        return Random(f"{self._seed} {self._draws()}")
