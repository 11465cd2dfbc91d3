"""Memory Hop: the room travels a route of islands from memory, and the route grows."""

from hopbox.floor import AGES, MOST_HOPPERS
from hopbox.floor.places import ISLAND_PLACES
from hopbox.gamekit import Game, Icon, Preset

ROUTE = Icon("map-marker-path", 0xF0D20)
USUAL_AGE = 5

GAME = Game(
    name="memory-hop",
    package=__name__,
    presets=(
        Preset(
            "memory-hop",
            ROUTE,
            {"age": USUAL_AGE, "minutes": 6, "pace": "normal"},
            place=10,
            usual_players=8,
            usually_on_paper=True,
        ),
    ),
    minutes=lambda setup, settings: int(setup.values["minutes"]),
    choices={"age": AGES, "minutes": (5, 6, 8, 10), "pace": ("normal", "gentle", "quick")},
    most_players=MOST_HOPPERS,
    places=ISLAND_PLACES,
)
