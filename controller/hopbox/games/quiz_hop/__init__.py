"""Quiz Hop: the box asks, deals the answers onto the islands, and the right ones give a stamp."""

from hopbox.floor import AGES, MOST_HOPPERS
from hopbox.floor.places import ISLAND_PLACES
from hopbox.gamekit import Game, Icon, Preset, Values

PICTURE = Icon("lightbulb-question", 0xF19E3)
AT_FIRST: Values = {"age": 6, "minutes": 8, "pace": "normal"}

GAME = Game(
    name="quiz-hop",
    package=__name__,
    presets=(Preset("quiz-hop", PICTURE, AT_FIRST, place=9, usually_on_paper=True),),
    minutes=lambda setup, settings: int(setup.values["minutes"]),
    choices={"age": AGES, "minutes": (5, 8, 10), "pace": ("normal", "gentle", "quick")},
    most_players=MOST_HOPPERS,
    places=ISLAND_PLACES,
    lists="questions",
)
