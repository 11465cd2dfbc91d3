"""Keeps the last crash's stack in the data folder, for a box whose journal ends with the power.

An error's message could hold a child's name, so only its class and the lines of code are kept.
"""

import faulthandler
import logging
import os
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hopbox.common.errors import HopboxError

LAST = "crash.log"
_NEXT = "crash.next"  # open and empty while the box runs, since a crash cannot open a file
_LONGEST_BYTES = 64 * 1024

log = logging.getLogger(__name__)


@contextmanager
def recorded(folder: Path) -> Iterator[None]:
    """Enter it with the folder's lock held. On a disk that refuses, the box runs on without it."""
    with ExitStack() as stack:
        file = None
        with suppress(OSError):
            _keep_the_last(folder)
            file = stack.enter_context((folder / _NEXT).open("wb", buffering=0))
            if faulthandler.is_enabled():
                stack.callback(faulthandler.enable, 2)
            else:
                stack.callback(faulthandler.disable)
            faulthandler.enable(file)  # This also covers the watchdog, which sends SIGABRT.
        try:
            yield
        except Exception as error:
            if file is not None and not isinstance(error, HopboxError):
                stack_lines = "".join(traceback.format_tb(error.__traceback__))
                with suppress(OSError):
                    file.write(f"{stack_lines}{type(error).__name__}\n".encode())
                    os.fsync(file.fileno())
            raise


def last(folder: Path) -> str | None:
    """With the time at which it happened, by the box's clock."""
    try:
        with (folder / LAST).open("rb") as file:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.fstat(file.fileno()).st_mtime))
            return f"{when}\n{file.read(_LONGEST_BYTES).decode(errors='replace')}"
    except OSError:
        return None


def _keep_the_last(folder: Path) -> None:
    if (folder / _NEXT).exists() and (folder / _NEXT).stat().st_size:
        (folder / _NEXT).replace(folder / LAST)
        log.warning("The last run crashed: %s", last(folder))
