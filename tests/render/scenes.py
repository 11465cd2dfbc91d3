"""Scenes for the tests, made without playing a game."""

from msgspec.structs import replace

from hopbox.engine.events import Moved, Winners
from hopbox.engine.scene import Moment, Player, Scene, Standing, Version
from hopbox.floor.places import EVERY_PLACE
from hopbox.games.hop_to_it.scene import Row, Scores
from hopbox.games.island_hop.scene import Islands, Passport, Rolled
from hopbox.people.animals import ANIMALS
from hopbox.settings import Islands as Names
from hopbox.settings import Settings
from hopbox.themes.shipped import Shipped

AT = 1200.0  # when the moment happened
LATER = AT + 60  # when every animation is over
PAIRS = Settings().islands.pairs
PLAYERS = tuple(Player(number, name, number + 1) for number, name in enumerate(ANIMALS))
RABBIT, OWL, CAT = PLAYERS[:3]
STAMPS = ((1, 3, 4, 8), (2,), (1, 2, 3, 5, 6, 7, 8, 9, 10), (), (5, 10), (2, 4, 6))
NAMES = ("Zoë", "José Ángel", "李明", "Mia", "Łukasz", "Noah", "Priya")
CLASS = tuple(Player(number, NAMES[number % 7], None) for number in range(28))
ROW = (1, 2, 3, 4, 21, 16, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20)


def scene(screen, hint="roll", event=None, moment=1, **fields):
    settings = Settings(islands=Names(fields.pop("islands", Names().names)))
    fields.setdefault("theme", Shipped(fields.get("language", "en"), settings)["islands"])
    fields.setdefault("places", EVERY_PLACE)
    return Scene(screen, hint, Moment(moment, AT, event or Moved()), Version("b", 1, 1), **fields)


def in_language(shown, language):
    """The usual theme follows the language, as it does in the box."""
    usual = shown.theme == Shipped("en")["islands"]
    theme = Shipped(language)["islands"] if usual else shown.theme
    return replace(shown, language=language, theme=theme)


def passport(player, **fields):
    usual = {"stamps": STAMPS[player.id % 6], "island": None, "airport": 0}
    return Passport(player, **{**usual, "tied": False, "claimed": None, **fields})


def islands(players=PLAYERS[:4], **fields):
    usual = {
        "tracking": "claims",
        "phase": "choosing",
        "passports": tuple(map(passport, players)),
        "stamps_to_win": 10,
        "pairs": PAIRS,
        "airport": (False, False, False),
        "rolls": 12,
        "face": 2,
        "asking": None,
        "stamping": (),
        "wants_face": False,
        "repeating": False,
        "time_called": False,
    }
    return Islands(**{**usual, **fields})


def table(count=4, **fields):
    places = ({"island": 5}, {"airport": 3}, {"island": 4}, {}, {"airport": 1}, {"island": 9})
    passports = tuple(passport(p, **place) for p, place in zip(PLAYERS, places, strict=True))
    return islands(**{"tracking": "positions", "passports": passports[:count], **fields})


def paper(**fields):
    return islands((), tracking="paper", **fields)


def rolled(outcome, face=2, **fields):
    if outcome in ("freeze", "again"):
        return Rolled(6, (), outcome, **fields)
    return Rolled(face, PAIRS[face - 1], outcome, **fields)


def row(phase, lifted=0, discs=2, way="screen", current=RABBIT, **fields):
    covered = tuple(range(lifted, min(21, lifted + discs))) if phase != "studying" else ()
    in_view = {*range(discs if phase == "studying" else lifted)}
    in_view |= {lifted + discs} if phase == "running" else set()
    tokens = tuple(
        token if place in in_view and way != "tokens" else None for place, token in enumerate(ROW)
    )
    board = (Scores(current, (), 0, 30), Scores(OWL, (), 0, 30))
    usual = {"round": 1, "rounds": 1, "board": board, "score": lifted}
    usual |= {"discs": discs, "lifted": lifted, "tokens": tokens, "covered": covered}
    return Row(way=way, phase=phase, current=current, **{**usual, **fields})


def winners(players=PLAYERS[:4], count=1, **fields):
    standings = tuple(
        Standing(player, max(0, 10 - 2 * max(0, place + 1 - count)))
        for place, player in enumerate(players)
    )
    return Winners("island-hop", tuple(players[:count]), standings, **fields)
