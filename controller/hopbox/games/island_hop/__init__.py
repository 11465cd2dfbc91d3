"""Island Hop: hop between ten islands, dodge the airport, and fill a passport."""

from hopbox.floor import MOST_HOPPERS
from hopbox.gamekit import ANIMALS, Game, Icon, Player, Preset, Setup, Values
from hopbox.games.island_hop.estimate import likely_minutes

RULEBOOK: Values = {
    "stamps": 10,
    "express": False,
    "minutes": 0,
    "auto": False,
    "where": "floor",
    "ties": "tie-break",
    "die": "box",
    "music": False,
    "moves": False,
    "pace": "normal",
    "together": False,
    "lucky": False,
    "airport": 3,
    "overlap": False,
    "catch-up": False,
}
PARTY: Values = RULEBOOK | {"stamps": 5, "express": True}
TABLE: Values = PARTY | {"where": "table"}
DANCE: Values = RULEBOOK | {
    "minutes": 10,
    "auto": True,
    "ties": "shared",
    "music": True,
    "moves": True,
    "lucky": True,
    "airport": 1,
    "overlap": True,
    "catch-up": True,
}
CLASS: Values = DANCE | {"minutes": 15}

TABLE_HOP = Preset("table-hop", Icon("table-furniture", 0xF05BC), TABLE, place=5)
RABBIT_AND_OWL = tuple(Player(n, ANIMALS[n], n + 1, animal=ANIMALS[n]) for n in range(2))

GAME = Game(
    name="island-hop",
    package=__name__,
    presets=(
        Preset("island-hop", Icon("island", 0xF104F), RULEBOOK, place=1),
        Preset("party-hop", Icon("party-popper", 0xF1056), PARTY, place=3),
        Preset(
            "class-hop",
            Icon("school", 0xF0474),
            CLASS,
            place=4,
            usual_players=28,
            usually_on_paper=True,
            takes_classes=True,
        ),
        TABLE_HOP,
        Preset(
            "dance-hop",
            Icon("music-clef-treble", 0xF0F70),
            DANCE,
            place=6,
            usual_players=8,
            usually_on_paper=True,
        ),
    ),
    minutes=likely_minutes,
    choices={
        "stamps": tuple(range(1, 11)),
        "express": (False, True),
        "minutes": (0, 5, 10, 15, 20, 25, 30, 45, 60),
        "auto": (False, True),
        "where": ("floor", "table"),
        "ties": ("tie-break", "shared"),
        "die": ("box", "keyed"),
        "music": (False, True),
        "moves": (False, True),
        "pace": ("normal", "gentle", "quick"),
        "together": (False, True),
        "lucky": (False, True),
        "airport": (3, 2, 1),
        "overlap": (False, True),
        "catch-up": (False, True),
    },
    option_icons={
        "stamps": Icon("stamper", 0xF0D39),
        "express": Icon("lightning-bolt", 0xF140B),
        "where": Icon("map-marker", 0xF034E),
        "ties": Icon("equal", 0xF01FC),
        "die": Icon("dice-5", 0xF01CE),
        "lucky": Icon("clover", 0xF0816),
        "airport": Icon("airplane", 0xF001D),
        "overlap": Icon("swap-horizontal", 0xF04E1),
        "catch-up": Icon("email", 0xF01EE),
    },
    with_cards={"ties": "shared"},  # nobody taps a card to be out
    most_players=MOST_HOPPERS,
    guide=Setup(TABLE_HOP, TABLE | {"stamps": 2, "express": False}, RABBIT_AND_OWL),
)
