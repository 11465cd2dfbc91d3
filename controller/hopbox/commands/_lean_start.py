"""Keeps what `hopbox run` never uses out of its start."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace
from typing import Any


@contextmanager
def lean_start() -> Iterator[None]:
    """For the imports of a box that may be a Pi Zero. Later imports get the real modules."""
    stand_ins: dict[str, Any] = {
        # asyncio loads OpenSSL if it can, for TLS that the box never speaks.
        "ssl": None,
        # gpiozero loads a parser of package metadata, to search for pins that the box names itself.
        "importlib_metadata": SimpleNamespace(
            entry_points=lambda **group: import_module("importlib.metadata").entry_points(**group)
        ),
    }
    absent = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in absent})
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Modules stay for good, so no collection need ever look through them.
        gc.enable()
        for name in absent:
            del sys.modules[name]
