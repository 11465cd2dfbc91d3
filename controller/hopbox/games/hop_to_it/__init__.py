"""Hop to It: name the covered pictures, one after another, before the sand runs out."""

from hopbox.games.hop_to_it.extra_time import SECONDS, seconds_for
from hopbox.play.game import Game, Preset, Setup, Values
from hopbox.scene import Icon
from hopbox.settings import Settings

MOST_PLAYERS = 6
ROUNDS = (*range(1, 11), 15, 20, 30, 50, 99)
BETWEEN_TURNS = 25  # seconds, assumed, to study a row and agree on a score

AT_FIRST: Values = {"way": "screen", "discs": 2, "rounds": 1, "seconds": 30}


def likely_minutes(setup: Setup, settings: Settings) -> int:
    keys = [player.key for player in setup.players] or [None] * setup.preset.usual_players
    a_round = sum(seconds_for(setup.values, key) + BETWEEN_TURNS for key in keys)
    return round(a_round * int(setup.values["rounds"]) / 60)


GAME = Game(
    name="hop-to-it",
    package=__name__,
    presets=(Preset("hop-to-it", Icon("timer-sand", 0xF051F), AT_FIRST, place=2),),
    minutes=likely_minutes,
    choices={
        "way": ("screen", "tokens", "alone"),
        "discs": (2, 3),
        "rounds": ROUNDS,
        "seconds": SECONDS,
    },
    most_players=MOST_PLAYERS,
)
