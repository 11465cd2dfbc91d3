"""Starts the package's own programs: the mixer, Piper and the converter of songs."""

import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress

_LEAN = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "65536",  # Large blocks go back to the system when they are freed.
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "PYTHONUTF8": "1",
}


def start(
    module: str, *arguments: object, env: Mapping[str, str] = {}
) -> "subprocess.Popen[bytes]":
    """In a session of its own, so that Ctrl-C reaches only the box, which then stops it."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.{module}", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, **_LEAN, **env},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
    )


def stop(program: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), program:  # Leaving closes the pipes, and waits.
        program.kill()


def give_way() -> None:
    """Called by a program whose work can wait for the game's."""
    with suppress(AttributeError, OSError):
        os.nice(10)
