"""Captain Hop: learn the captain's orders, do them as they come, and ignore the parrot."""

from hopbox.floor import MOST_HOPPERS
from hopbox.floor.places import ISLAND_PLACES
from hopbox.gamekit import Game, Icon, Preset

WHEEL = Icon("ship-wheel", 0xF0833)

GAME = Game(
    name="captain-hop",
    package=__name__,
    presets=(
        Preset(
            "captain-hop",
            WHEEL,
            {"minutes": 6, "pace": "normal"},
            place=11,
            usual_players=8,
            usually_on_paper=True,
        ),
    ),
    minutes=lambda setup, settings: int(setup.values["minutes"]),
    choices={"minutes": (5, 6, 8, 10), "pace": ("normal", "gentle", "quick")},
    most_players=MOST_HOPPERS,
    places=ISLAND_PLACES,
)
