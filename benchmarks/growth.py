"""A long game, a crowd and a full store"""

import shutil
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import thread_time

from benchmarks import games
from benchmarks.games import CROWD, FAMILY, blind_box, in_memory
from benchmarks.program import bytes_written
from benchmarks.report import Row
from hopbox.common.errors import HopboxError
from hopbox.engine import record
from hopbox.engine.intents import Open, SaveList
from hopbox.engine.messages import NewGame
from hopbox.engine.saved import OwnList
from hopbox.games import installed
from hopbox.games.quiz_hop import lists as quiz_lists
from hopbox.games.quiz_hop.lists import MOST_QUESTIONS
from hopbox.store import Store, export
from tests.box import Box

PAST_GAMES = 1000
SAMPLES = 200  # of each; that spans two snapshots, which undo and resume replay from
SAME = 1.25  # A cost within this ratio of another is the same, but for noise.


def measure(folder: Path) -> list[Row]:
    with closing(blind_box(folder / "whole")) as box:
        before = bytes_written()
        games.start_game(box, FAMILY, music=False)
        usual = games.play_to_the_end(box, Random(1))
        written = bytes_written() - before
    card = {"written": written, "a press": written / usual}

    # key: its label, the hoppers, the presses so far, and the case that it is held against
    cases = {
        "new": (f"{FAMILY} hoppers, at the start", FAMILY, 0, None),
        "long": (f"{FAMILY} hoppers, after {10 * usual:,} presses", FAMILY, 10 * usual, "new"),
        "past": (f"{FAMILY} hoppers, {PAST_GAMES:,} past games", FAMILY, 0, "new"),
        "crowd": (f"{CROWD} hoppers, at the start", CROWD, 0, None),
        "both": (
            f"{CROWD} hoppers, after {10 * usual:,} presses",
            CROWD,
            10 * usual,
            "crowd",
        ),
    }
    with in_memory() as memory, ExitStack() as stack:
        _fill_with_copies(Path(memory, "past"), folder / "whole")
        boxes = {}
        for key, (_, hoppers, presses, _) in cases.items():
            boxes[key] = stack.enter_context(closing(blind_box(Path(memory, key))))
            games.start_game(boxes[key], hoppers)
            for _ in range(presses):
                _timed(boxes[key], "go")
        costs = _costs(boxes)

    rows = []
    for key, (label, _, _, start) in cases.items():
        ratio = costs[key]["press"] / costs[start]["press"] if start else None
        most = SAME if start else None
        rows.append(Row(f"growth_{key}", label, "ms", costs[key], ratio, most, "× a first press"))
    rows += _with_a_list_of_questions()
    return [*rows, Row("card", f"To the card, in a game of {usual} presses", "KiB", card)]


def _with_a_list_of_questions() -> list[Row]:
    """The mean of GO through every phase, so that the few presses which pick a question count."""
    sizes = (MOST_QUESTIONS // 10, MOST_QUESTIONS)
    with in_memory() as memory, ExitStack() as stack:
        boxes = [stack.enter_context(closing(blind_box(Path(memory, f"{n}")))) for n in sizes]
        for box, size in zip(boxes, sizes, strict=True):
            text = "\n".join(
                f"What is the capital of land {n:04}? Town {n:04}" for n in range(size)
            )
            rows = quiz_lists.read(text.encode(), {}, "en").rows
            box.tap(Open("quiz-hop"))
            if refusal := box.tap(SaveList(OwnList("questions", "Capitals", rows))):
                raise HopboxError(f"The box refused {size} questions: {refusal}.")
            box.press(1, 2, 3, 4, "go", "go", gap=1.2)
        times: list[list[float]] = [[], []]
        for _ in range(SAMPLES):
            for box, taken in zip(boxes, times, strict=True):
                taken.append(_timed(box, "go"))
                box.wait(0.5)
    few, many = ({"press": fmean(taken)} for taken in times)
    ratio = many["press"] / few["press"]
    label = "Quiz Hop, with {:,} questions".format
    return [
        Row("growth_few_questions", label(sizes[0]), "ms", few),
        Row("growth_questions", label(sizes[1]), "ms", many, ratio, SAME, "× a first press"),
    ]


def _costs(boxes: dict[str, Box]) -> dict[str, dict[str, float]]:
    times = {key: defaultdict(list) for key in boxes}
    for _ in range(SAMPLES):
        for key, box in boxes.items():
            times[key]["press"].append(_timed(box, "go"))
            times[key]["undo"].append(_timed(box, "undo"))
            times[key]["resume"].append(_timed_resume(box))
            _timed(box, "go")
    return {key: {what: median(all_) for what, all_ in times[key].items()} for key in boxes}


def _timed(box: Box, button: str) -> float:
    version, began = box.scene.version, thread_time()
    games.press(box, button)
    seconds = thread_time() - began
    if box.scene.version == version:
        raise HopboxError(f"{button.upper()} did nothing ({box.event}), so it cannot be timed.")
    box.wait(0.6)
    return seconds


def _timed_resume(box: Box) -> float:
    """To open and check the files as a power cut would leave them, and rebuild the game."""
    with in_memory() as copy:
        shutil.copytree(box.folder, copy, dirs_exist_ok=True)
        began = thread_time()
        with closing(Store(Path(copy))) as store:
            saved = store.load()
            seconds = thread_time() - began
    if not saved.in_play:
        raise HopboxError("The game did not come back from its save.")
    return seconds


def _fill_with_copies(folder: Path, finished: Path) -> None:
    first, *lines = export(finished).splitlines()
    rules, header = record.read_header(first, installed())
    game = [NewGame(rules.name, "island-hop", header)]
    game += [record.read_step(rules, line) for line in lines]
    with closing(Store(finished)) as source, closing(Store(folder)) as store:
        saved = source.load()
        for _ in range(PAST_GAMES):
            store.commit(game, saved)
        if len(store.results(PAST_GAMES)) != PAST_GAMES:
            raise HopboxError("The store did not keep the past games.")
