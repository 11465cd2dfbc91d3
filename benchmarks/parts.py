"""The parts of `make bench`, and the order in which they run."""

import os
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from benchmarks import growth, peers, replay, restore, room, school, soak, stillness
from benchmarks.report import Row
from benchmarks.sound import delays, errors, memory, voices
from hopbox.audio.voice import hub
from hopbox.common.errors import HopboxError

# These count bytes, words or the processor's time, so each can have a core. The longest is first.
SIDE_BY_SIDE = {
    "memory": memory,
    "words": errors,
    "stillness": stillness,
    "growth": growth,
    "school": school,
    "restore": restore,
    "replay": replay,
    "soak": soak,
}
ALONE = {"peers": peers, "room": room, "sound": delays}  # These read the clock.
PARTS = SIDE_BY_SIDE | ALONE


class Part(NamedTuple):
    name: str
    rows: list[Row]
    seconds: int
    failure: str = ""


def run(names: set[str], folder: Path) -> Iterator[Part]:
    if "sound" in names:
        names = names | {"memory"}
    if names & {"memory", "words", "restore"}:
        voices.model(hub.USUAL["en"])  # It is fetched here, or two parts would do so at once.
    # Each has a new process, or a leak could hide in memory that another part has freed.
    with ProcessPoolExecutor(mp_context=get_context("spawn"), max_tasks_per_child=1) as cores:
        begun = [cores.submit(_run, name, folder) for name in SIDE_BY_SIDE if name in names]
        yield from (part.result() for part in as_completed(begun))
    os.sync()  # or their files would be written during the timed commits
    yield from (_run(name, folder) for name in ALONE if name in names)


def _run(name: str, folder: Path) -> Part:
    """One that fails does not cost the others their figures."""
    began, rows, failure = time.monotonic(), [], ""
    try:
        rows = PARTS[name].measure(folder)
    except HopboxError as error:
        failure = str(error)
    except Exception:
        failure = traceback.format_exc()
    return Part(name, rows, round(time.monotonic() - began), failure)
