"""Spares a start the garbage collector's searches through modules, which stay for good."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Nothing is collected inside, and no later collection looks at what has been loaded."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
