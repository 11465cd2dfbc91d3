"""Plays Island Hop on the real engine, and writes the table behind the likely minutes.

Run it as `make generated` after a change to the rules.
"""

import random
from pathlib import Path
from statistics import mean

from hopbox.floor.places import ISLANDS
from hopbox.games.island_hop.rules import RULES, steps

TABLE = Path(__file__).parents[1] / "controller/hopbox/games/island_hop/lengths.py"
GAMES = {1: 400, 2: 400, 4: 400, 8: 300, 30: 200, 150: 60, 1000: 20}  # for each head count


def play(heads, express, chance):
    """One game to ten stamps: the turn at which someone first held 1, 2, … 10, and its rolls.

    Every hopper stands on an island that they lack, picked at random.
    """
    game = RULES.start(steps.IslandHopHeader(tuple(map(str, range(heads))), express=express))
    turn, reached = 0, []
    while len(reached) < 10:
        for hopper in game.hoppers:
            if not hopper.airport and (hopper.island is None or hopper.island in hopper.stamps):
                lacking = [island for island in ISLANDS if island not in hopper.stamps]
                game = RULES.apply(game, steps.Move(hopper.name, chance.choice(lacking)))
        turn += game.phase == "choosing"
        step = steps.Declare() if game.must_declare() else steps.Roll(chance.randint(1, 6))
        game = RULES.apply(game, step)
        if max(len(hopper.stamps) for hopper in game.hoppers) > len(reached):
            reached.append(turn)
    return reached, game.rolls


def main():
    chance = random.Random(1)
    lines = [
        '"""The mean number of turns in a game. Written by `make generated`; do not edit."""',
        "",
        f"HEAD_COUNTS = {tuple(GAMES)}",
        "",
        "# With and without Express: a row for each head count, a column for 1 to 10 stamps.",
        "TURNS = {",
    ]
    for express in (False, True):
        lines.append(f"    {express}: (")
        for heads, games in GAMES.items():
            played = [play(heads, express, chance)[0] for _ in range(games)]
            lines.append(f"        {tuple(round(mean(n)) for n in zip(*played, strict=True))},")
        lines.append("    ),")
    TABLE.write_text("\n".join([*lines, "}", ""]))


if __name__ == "__main__":
    main()
