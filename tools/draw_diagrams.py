"""Draws the state diagrams in the manual from what the code does in seeded random play.

Run it as `make generated` after a change to the rules or the flow.
"""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

from hopbox.common.errors import Refusal
from hopbox.engine import messages, react, view
from hopbox.engine.events import Winners
from hopbox.games import installed
from hopbox.games.hop_to_it import rules as hop_to_it
from hopbox.games.hop_to_it.rules import steps as row
from hopbox.games.island_hop import rules as island_hop
from hopbox.games.island_hop.rules import steps as hop
from hopbox.panel import routing
from hopbox.settings import Settings
from hopbox.store import journal, sessions
from hopbox.store.tables import Tables

PAGE = Path(__file__).parents[1] / "docs/architecture.md"
NAMES = ("A", "B", "C")


def walk(rules, header, candidates, chance):
    """Each accepted step's label, with the phases before and after it."""
    for _ in range(60):
        game = rules.start(header)
        while not rules.is_over(game):
            label, step = chance.choice(candidates(game))
            with suppress(Refusal):
                before, game = game, rules.apply(game, step)
                yield before.phase, game.phase, label


def island_hop_moves(chance):
    def candidates(game):
        move = hop.Move(chance.choice(NAMES), chance.randint(1, 10))
        pair = hop.Roll(chance.randint(1, 5))
        return [("move", move), ("a pair", pair), ("ISLAND HOP", hop.Roll(hop.ISLAND_HOP))]

    header = hop.IslandHopHeader(NAMES, stamps_to_win=1)
    return walk(island_hop.RULES, header, candidates, chance)


def hop_to_it_moves(chance):
    def candidates(game):
        plain = [row.Deal(tuple(range(1, 22))), row.Flip(), row.TimeUp(), row.Abandon()]
        right = [("right answer", row.Answer(True, 1))] * 20
        named = [(step.__struct_config__.tag, step) for step in plain]
        return [*named, *right, ("wrong answer", row.Answer(False, 1))]

    return walk(hop_to_it.RULES, row.HopToItHeader(NAMES), candidates, chance)


def panel_moves(chance):
    """Real presses on the pure flow, with the saves in memory."""
    saves, now = Tables(), 0.0
    state = react.start(
        Settings(),
        messages.Saved(),
        now,
        games=installed(),
        router=routing,
        boot="",
        languages=("en",),
    )

    def place():
        won = isinstance(view.scene(state, now).screen, Winners)
        return "winner" if won else view.screen_name(state)

    for _ in range(12_000):
        button = chance.choice([*"123456", "go", "go", "go", "stop", "undo"])
        now, before, given = now + 1, place(), messages.Press(button)
        while given:
            outcome = react.react(state, given, now)
            if saved := react.to_save(state, outcome.state, now):
                journal.write(saves, outcome.changes, saved)
            state, given = outcome.state, answer(outcome.request, saves, chance)
        if place() != before:
            yield before, place(), "number" if button.isdigit() else button.upper()


def answer(request, saves, chance):
    match request:
        case messages.RollDie():
            return messages.Face(chance.randint(1, 6), serial=False)
        case messages.Shuffle(count):
            return messages.Shuffled(tuple(chance.sample(range(1, count + 1), count)))
        case messages.Recall():
            return sessions.recall(saves)
        case messages.PowerOff():
            return messages.PowerOffFailed()
    return None


def mermaid(moves):
    edges = defaultdict(set)
    for before, after, label in moves:
        edges[before, after].add(label)
    lines = ["stateDiagram-v2", "    direction LR", f"    [*] --> {next(iter(edges))[0]}"]
    for (before, after), labels in sorted(edges.items()):
        lines.append(f"    {before} --> {after}: {', '.join(sorted(labels))}")
    return "\n".join(lines).replace("tie-break", "tie_break")


def redrawn(page):
    diagrams = iter([island_hop_moves, hop_to_it_moves, panel_moves])
    return re.sub(
        r"```mermaid\n.*?```",
        lambda _: f"```mermaid\n{mermaid(next(diagrams)(Random(1)))}\n```",
        page,
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text()))
