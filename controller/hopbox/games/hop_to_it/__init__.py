"""Hop to It: name the covered pictures, one after another, before the sand runs out."""

from hopbox.gamekit import Game, Icon, Preset, Settings, Setup, Values
from hopbox.games.hop_to_it import extra_time

MOST_PLAYERS = 6
ROUNDS = (*range(1, 11), 15, 20, 30, 50, 99)
BETWEEN_TURNS = 25  # seconds, assumed, to study a row and agree on a score

AT_FIRST: Values = {"way": "screen", "discs": 2, "rounds": 1, "seconds": 30}


def likely_minutes(setup: Setup, settings: Settings) -> int:
    turns = [extra_time.seconds_for(setup.values, player) for player in setup.players]
    turns = turns or [int(setup.values["seconds"])] * setup.preset.usual_players
    a_round = sum(seconds + BETWEEN_TURNS for seconds in turns)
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
        "seconds": (15, 20, 30, 45, 60, 90),
    },
    own_choices={extra_time.OPTION: extra_time.SECONDS},
    option_icons={
        "way": Icon("shape", 0xF0831),
        "discs": Icon("circle-multiple", 0xF0B38),
    },
    for_one={"way": "alone"},
    most_players=MOST_PLAYERS,
)
