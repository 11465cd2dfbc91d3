"""Replaying a record ten times as long"""

from pathlib import Path
from random import Random
from statistics import median
from time import thread_time

from benchmarks.games import CROWD, FAMILY
from benchmarks.report import Row, compare
from hopbox.common.errors import Refusal
from hopbox.engine import record
from hopbox.games import installed
from hopbox.games.hop_to_it.rules.steps import Deal, Flip, HopToItHeader, TimeUp
from hopbox.games.island_hop import rules as island_hop
from hopbox.games.island_hop.rules.steps import IslandHopHeader, Move, Roll

STEPS = 100_000
LENGTHS = (STEPS, STEPS // 10)
RUNS = 3
LINEAR = 12.5  # ten times as long, and a quarter for noise


def measure(folder: Path) -> list[Row]:
    rows = []
    for hoppers in (FAMILY, CROWD):
        lines = _endless_game(hoppers)
        texts = {f"{steps:,} steps": "\n".join(lines[: 1 + steps]) for steps in LENGTHS}
        rows.append(compare(f"replay_{hoppers}", f"{hoppers} hoppers", "ms", _times(texts), LINEAR))
    texts = {f"{rounds:,} rounds": _rounds(rounds) for rounds in LENGTHS}
    return [*rows, compare("replay_rounds", "Hop to It, alone", "ms", _times(texts), LINEAR)]


def _times(texts: dict[str, str]) -> dict[str, float]:
    times: dict[str, list[float]] = {label: [] for label in texts}
    for label in [*texts] * RUNS:
        began = thread_time()
        record.replay(texts[label], installed())
        times[label].append(thread_time() - began)
    return {label: median(runs) for label, runs in times.items()}


def _rounds(rounds: int) -> str:
    header = HopToItHeader(players=("Al",), rounds=rounds, way="tokens")
    turn = [record.write_step(step) for step in (Deal(), Flip(), TimeUp())]
    return "\n".join([record.write_header("hop-to-it", header), *turn * rounds])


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
