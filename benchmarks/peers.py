"""Hopbox beside Mission Pinball Framework and the floor"""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

from benchmarks import launch
from benchmarks.presses import delay, in_turn, skipped_winks
from benchmarks.program import Marks, Program
from benchmarks.report import Row, compare
from hopbox.common.errors import HopboxError

STARTS = 41
ROUNDS = 3  # with new processes, as one can be lucky in where its memory lies
PRESSES = 25  # a round

SCRIPTED = "mpf, by a Python handler"
LAUNCH = {"hopbox": launch.hopbox, "mpf": launch.mpf, "floor": launch.floor}


def measure(folder: Path) -> list[Row]:
    ready, frame = _starts(folder)
    with _asleep(folder) as sleepers:
        began, before = time.monotonic(), {name: each.sleeps() for name, each in sleepers.items()}
        presses, memory, commit = _games(folder)
        seconds = time.monotonic() - began
        wakeups = {
            name: (each.sleeps() - before[name]) / seconds for name, each in sleepers.items()
        }
    latency = {name: delay(marks, "light") for name, marks in presses.items()}
    scripted = {"hopbox": latency["hopbox"], SCRIPTED: latency.pop(SCRIPTED)}
    saved = {"hopbox": delay(presses["hopbox"], "result", "filtered"), "bare SQLite commit": commit}
    stages = {
        "noise filter": delay(presses["hopbox"], "filtered"),
        "rules and die": delay(presses["hopbox"], "saving", "filtered"),
        "save": delay(presses["hopbox"], "saved", "saving"),
        "scene and lights": delay(presses["hopbox"], "result", "saved"),
    }
    winks = {"hopbox": skipped_winks(presses["hopbox"])}
    return [
        compare("saved", "Noise filter's end to the saved result's lights", "ms", saved, most=2),
        Row("saved_stages", "Press to the saved result's lights", "ms", stages),
        compare("ready", "Process start to a press acted on", "ms", ready, most=0.8),
        Row("memory_panel", "Resident memory", "MiB", memory, memory["hopbox"] / 2**20, 48, "MiB"),
        compare("latency", "Press to first light", "µs", latency),
        Row("wakeups", "Wake-ups a second, asleep", "", wakeups, wakeups["hopbox"], 2, "a second"),
        compare("latency_by_handler", "Press to first light", "µs", scripted),
        Row("first_frame", "Process start to the first OLED frame", "ms", {"hopbox": frame}),
        Row("skipped_winks", f"Winks skipped in {ROUNDS * PRESSES} presses", "", winks),
    ]


def _starts(folder: Path) -> tuple[dict[str, float], float]:
    """The box has acted once the lobby that the press opens is on the markers."""
    ready, frames = defaultdict(list), []
    for _ in range(1 + STARTS):
        for name, start in LAUNCH.items():
            with start(folder, first_key="1") as program:
                earlier = frames if name == "hopbox" else ready[name]
                time.sleep(1.1 * median(earlier or [0]))  # Asking sooner would slow it down.
                ready[name].append(program.marks(program.acted)[program.acted] - program.started)
                if name == "hopbox":
                    frames.append(program.marks("Opened", "frame")["frame"] - program.started)
    # The first start compiles bytecode and makes the save file.
    return {name: median(times[1:]) for name, times in ready.items()}, median(frames[1:])


def _games(folder: Path) -> tuple[dict[str, list[Marks]], dict[str, float], float]:
    presses, memory, commits = defaultdict(list), defaultdict(list), []
    for number in range(ROUNDS):
        with (
            _all_three(folder, saves=f"game-{number}") as programs,
            launch.mpf(folder, by_handler=True) as scripted,
            _bare(folder) as database,
        ):
            for key in ("1", "1", "2", "3", "4", "go"):  # Island Hop, for four
                programs["hopbox"].press(key, "result")
                time.sleep(0.6)
            for turn in in_turn(programs | {SCRIPTED: scripted}, PRESSES):
                for name, marks in turn.items():
                    presses[name].append(marks)
                began = time.monotonic()
                database.execute("INSERT INTO steps VALUES (?)", ('{"do":"roll","face":1}',))
                commits.append(time.monotonic() - began)
            programs["hopbox"].marks("frame")
            for name, program in programs.items():
                memory[name].append(program.resident_bytes())
    if not any({"Rolled", "serial-die"} <= marks.keys() for marks in presses["hopbox"]):
        raise HopboxError("The serial die made no roll, so these figures would leave it out.")
    return presses, {name: median(sizes) for name, sizes in memory.items()}, median(commits)


@contextmanager
def _asleep(folder: Path) -> Iterator[dict[str, Program]]:
    with _all_three(folder, settings="[timings]\nsleep_seconds = 2\n") as programs:
        programs["hopbox"].marks("asleep", "serial-die")
        time.sleep(8)  # It was sent to sleep so soon that its greeting is still being spoken.
        yield programs


@contextmanager
def _all_three(folder: Path, **box: str) -> Iterator[dict[str, Program]]:
    with ExitStack() as stack:
        programs = {
            name: stack.enter_context(start(folder, **(box if name == "hopbox" else {})))
            for name, start in LAUNCH.items()
        }
        for program in programs.values():
            program.marks()
        yield programs


def _bare(folder: Path) -> "closing[sqlite3.Connection]":
    """As safe as the box's own save, and on the same disk."""
    database = sqlite3.connect(folder / "bare.db", isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE IF NOT EXISTS steps (line TEXT)"
    )
    return closing(database)
