"""Replaying a record ten times as long"""

from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.games import CROWD, FAMILY
from benchmarks.report import Row, compare
from hopbox import record
from hopbox.games.island_hop import rules as island_hop
from hopbox.games.island_hop.rules.steps import IslandHopHeader, Move, Roll
from hopbox.rules.base import Refusal

STEPS = 100_000
RUNS = 3
LINEAR = 12.5  # ten times as long, and a quarter for noise


def measure(folder: Path) -> list[Row]:
    rows = []
    for hoppers in (FAMILY, CROWD):
        lines = _endless_game(hoppers)
        times: dict[int, list[float]] = {STEPS: [], STEPS // 10: []}
        for steps in [*times] * RUNS:
            text = "\n".join(lines[: 1 + steps])
            began = perf_counter()
            record.replay(text)
            times[steps].append(perf_counter() - began)
        medians = {f"{steps:,} steps": median(runs) for steps, runs in times.items()}
        rows.append(compare(f"replay_{hoppers}", f"{hoppers} hoppers", "ms", medians, LINEAR))
    return rows


def _endless_game(hoppers: int) -> list[str]:
    """At the table, with one roll in about ten steps. Nobody wins, as none goes to Zanzibar."""
    rules, chance = island_hop.RULES, Random(1)
    header = IslandHopHeader(players=tuple(f"Hopper {number}" for number in range(hoppers)))
    game, lines = rules.start(header), [record.write_header(rules.name, header)]
    while len(lines) <= STEPS:
        move = Move(chance.choice(header.players), chance.randint(1, 9))
        step = Roll(chance.randint(1, 6)) if chance.random() < 0.1 else move
        try:
            game = rules.apply(game, step)
        except Refusal:  # frozen, or in the airport
            continue
        lines.append(record.write_step(step))
    return lines
