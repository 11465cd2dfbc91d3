"""The same finger and stopwatch inside each program, worked by lines on standard input.

`down KEY` and `up KEY` are edges. They come from a thread, as a GPIO library's do. `marks`
answers with when each thing first happened since the last `down`.
"""

import os
import signal
import threading
from collections.abc import Callable
from time import monotonic

_marks: dict[str, float] = {}


def mark(name: str) -> None:
    _marks.setdefault(name, monotonic())


def start(edge: Callable[[str, bool], object]) -> None:
    """Call it when the program says that it is ready."""
    threading.Thread(target=_obey, args=(edge,), daemon=True).start()


def _obey(edge: Callable[[str, bool], object]) -> None:
    for line in os.fdopen(0):
        match line.split():
            case "down", key:
                _marks.clear()
                mark("press")
                edge(key, True)
            case "up", key:
                edge(key, False)
            case _:
                pairs = (f"{name}={at}" for name, at in _marks.copy().items())
                os.write(1, " ".join(pairs).encode() + b"\n")
    os.kill(os.getpid(), signal.SIGINT)  # The benchmark is done, or has died.
