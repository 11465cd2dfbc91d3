"""Four Corners: dance, freeze in a corner, and the colour that the box calls gets a stamp."""

from hopbox.floor import MOST_HOPPERS
from hopbox.gamekit import Game, Icon, Place, Preset

CORNERS = (
    Place(1, "#e02020", "corner.red", Icon("heart", 0xF02D1)),
    Place(5, "#2060e0", "corner.blue", Icon("water", 0xF058C)),
    Place(6, "#20a040", "corner.green", Icon("leaf", 0xF032A)),
    Place(10, "#9040d0", "corner.purple", Icon("star", 0xF04CE)),
)

GAME = Game(
    name="four-corners",
    package=__name__,
    presets=(Preset("four-corners", Icon("crop-free", 0xF019F), {"minutes": 5, "pace": "normal"}),),
    minutes=lambda setup, settings: int(setup.values["minutes"]),
    choices={"minutes": (5, 10), "pace": ("normal", "gentle", "quick")},
    most_players=MOST_HOPPERS,
    places=CORNERS,
)
