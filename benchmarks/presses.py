"""Times presses in programs that run side by side, and take turns."""

import time
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from statistics import median

from benchmarks.program import Marks, Program

# The markers may flash three times a second, so the box skips the wink of a faster press.
PRESS_SECONDS = 1.2


def in_turn(programs: Mapping[str, Program], turns: int) -> Iterator[dict[str, Marks]]:
    """Each program gets a GO every PRESS_SECONDS, and no two at the same moment."""
    for _ in range(turns):
        turn = {}
        for name, program in programs.items():
            next_at = time.monotonic() + PRESS_SECONDS / len(programs)
            turn[name] = program.press("go", program.acted)
            time.sleep(max(0, next_at - time.monotonic()))
        yield turn


def delay(presses: Sequence[Marks], mark: str, since: str = "press") -> float:
    """The median time from the edge, or `since`. A press that never got there is the slowest."""
    return median(marks.get(mark, inf) - marks[since] for marks in presses)


def skipped_winks(presses: Sequence[Marks]) -> int:
    """The presses at which Skip 1 did not change by itself, ahead of the saved result's lights."""
    return sum(
        marks.get("skip-1", inf) > min(marks.get("other", inf), marks["result"])
        for marks in presses
    )
