"""The share of a game that a hopper stands still, simulated on the real flow"""

from pathlib import Path
from statistics import mean

from benchmarks.party import Party
from benchmarks.report import Row

DANCE_HOP, CLASS_HOP = "6", "4"
PARTIES, SAMPLES = 1000, 50


def measure(folder: Path) -> list[Row]:
    eights = [_summary(Party(DANCE_HOP, 8, seed, cards=True)) for seed in range(PARTIES)]
    on_paper = [_summary(Party(DANCE_HOP, 8, seed, cards=False)) for seed in range(SAMPLES)]
    classes = [_summary(Party(DANCE_HOP, 28, seed, cards=True)) for seed in range(SAMPLES)]
    class_hop = [_summary(Party(CLASS_HOP, 28, seed, cards=True)) for seed in range(SAMPLES)]
    worse, better = sorted(
        (("cards", eights), ("paper", on_paper)), key=lambda way: -_mean(way[1], "still")
    )
    empty = sum(game["empty"] for game in eights)
    return [
        _row("still_dance", f"Dance Hop, 8 with {worse[0]}", worse[1], 0.4),
        _row("still_dance_other", f"Dance Hop, 8 with {better[0]}", better[1], 0.4),
        _row("still_class", "Dance Hop, 28 with cards", classes, 0.5),
        _row("still_class_hop", "Class Hop, 28 with cards", class_hop, None),
        Row(
            "empty_passports",
            "Dance Hop, 8 with cards",
            "",
            {"parties": PARTIES},
            empty,
            0,
            "empty",
        ),
    ]


def _summary(party: Party) -> dict[str, float]:
    heads = len(party.play().children)
    return {
        "minutes": party.seconds / 60,
        "stamps each": party.stamps / heads,
        "flights each": party.flights / heads,
        "late at the desk": party.lost_stamps / heads,
        "still": party.still,
        "empty": party.empty_passports,
    }


def _mean(games: list[dict[str, float]], name: str) -> float:
    return mean(game[name] for game in games)


def _row(key: str, label: str, games: list[dict[str, float]], most: float | None) -> Row:
    values = {name: _mean(games, name) for name in games[0] if name not in ("still", "empty")}
    return Row(key, label, "", values, _mean(games, "still"), most, "still")
