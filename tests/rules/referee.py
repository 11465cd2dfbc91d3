"""Writes short records by hand and replays them."""

import json

import pytest

from hopbox.engine import record
from hopbox.games import installed


def text(header, *steps):
    return "".join(json.dumps(line) + "\n" for line in (header, *steps))


def replay(header, *steps):
    rules, game = record.replay(text(header, *steps), installed())
    return rules.report(game)


def refuses(reason, header, *steps):
    """The last line is refused, and only that."""
    if steps:
        replay(header, *steps[:-1])
    with pytest.raises(record.RecordError, match=f"^line {len(steps) + 1}: .*{reason}"):
        replay(header, *steps)


def column(report, key):
    return [player[key] for player in report["players"]]


def island_hop(players="AB", **keys):
    return {"format": 1, "game": "island-hop", "players": list(players), **keys}


def hop_to_it(players="AB", **keys):
    return {"format": 1, "game": "hop-to-it", "players": list(players), **keys}


def do(step, **keys):
    return {"do": step, **keys}


def move(player, island):
    return do("move", player=player, island=island)


def claim(player, island):
    return do("claim", player=player, island=island)


def rolls(*faces):
    return [do("roll", face=face) for face in faces]
