"""The floor games and the voyages, late in a game and on a full box"""

import shutil
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import fmean
from time import thread_time

from benchmarks import full_box
from benchmarks.games import in_memory
from benchmarks.growth import SAME
from benchmarks.rehearse import Rehearsal
from benchmarks.report import Row, compare
from hopbox.common.errors import HopboxError
from hopbox.engine.messages import Input

ENTRIES = ("quiz-hop", "memory-hop", "captain-hop", "lesson", "party")
CHILDREN = 28


class Timed(Rehearsal):
    """Notes the processor's time for each input that changes the scene: a press, card or timer."""

    def __init__(self, entry: str, folder: Path) -> None:
        super().__init__(entry, folder, children=CHILDREN)
        self.costs: list[float] = []
        take = self.box._take

        async def timed(given: Input, at: float) -> str | None:
            version, began = self.box.scene.version, thread_time()
            refusal = await take(given, at)
            if self.box.scene.version != version:
                self.costs.append(thread_time() - began)
            return refusal

        self.box._take = timed


def measure(folder: Path) -> list[Row]:
    with in_memory() as memory:
        new, full = Path(memory, "new"), Path(memory, "full")
        with closing(Rehearsal("lesson", new, children=CHILDREN)) as first:
            first.play()
        shutil.copytree(new, full)
        full_box.fill(full)
        played = {entry: _in_step(entry, new, full) for entry in ENTRIES}

    on_full, late, starts = [], [], []
    for entry, ((start, *costs), (full_start, *full_costs)) in played.items():
        boxes = {"full box": fmean(full_costs), "new box": fmean(costs)}
        on_full.append(compare(f"growth_full_{entry}", f"An input in {entry}", "ms", boxes, SAME))
        third = len(costs) // 3
        ends = {"last third": fmean(costs[-third:]), "first third": fmean(costs[:third])}
        late.append(compare(f"growth_late_{entry}", f"An input in {entry}", "ms", ends, SAME))
        starts.append((full_start, start))
    boxes = dict(zip(("full box", "new box"), map(fmean, zip(*starts, strict=True)), strict=True))
    return [*on_full, compare("growth_start", "The GO that starts a game", "ms", boxes), *late]


def _in_step(entry: str, *folders: Path) -> list[list[float]]:
    """The same game on a copy of each box. They take turns, so any noise falls on both."""
    with in_memory() as memory, ExitStack() as stack:
        with closing(Rehearsal(entry, Path(memory, "imports"), children=CHILDREN)) as first:
            first.play()  # It loads the modules, which neither box should pay for.
        copies = [shutil.copytree(folder, Path(memory, folder.name)) for folder in folders]
        boxes = [stack.enter_context(closing(Timed(entry, copy))) for copy in copies]
        playing, chance = [box.steps() for box in boxes], Random(1)
        while playing:
            chance.shuffle(playing)  # The second finds the processor's caches warm.
            playing = [steps for steps in playing if next(steps, "over") != "over"]
    if len({len(box.costs) for box in boxes}) > 1:
        raise HopboxError(f"The two boxes did not play the same {entry}.")
    return [box.costs for box in boxes]
