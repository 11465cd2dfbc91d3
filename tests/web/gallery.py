"""One scene of each look that the pages have, as `name: (screen, event, other changes)`."""

import time

from msgspec.structs import replace

from hopbox.games.hop_to_it.scene import Dealt, Finished, Lifted, Picture, TurnEnded
from hopbox.games.island_hop.scene import Asked, Rolled, Settled
from hopbox.render import pictures
from hopbox.scene import ANIMALS, Countdown, Fault, Option, Player, Standing
from hopbox.scene.panel import Lobby, Menu, Opened, Paused, Winners
from tests.web.stand_in import HOME, islands, names, players, row

OPTIONS = (
    Option("stamps", 10, tuple(range(1, 11))),
    Option("express", True, (False, True)),
    Option("minutes", 15, (0, 5, 15)),
    Option("auto", False, (False, True)),
    Option("ties", "shared", ("tie-break", "shared")),
)


def lobby(seats):
    return Lobby("class-hop", "island-hop", seats, 15, not seats, False, pictures.ISLAND)


def winners(who, count):
    seats = players(who)
    scores = [10 if n < count else max(0, 9 - n // 3) for n in range(len(seats))]
    return Winners("island-hop", seats[:count], tuple(map(Standing, seats, scores)))


def edited(screen, edit):
    """With `edit(passport)`'s changes made to each passport."""
    return replace(screen, passports=tuple(replace(p, **edit(p)) for p in screen.passports))


def asking(who):
    screen = islands(who, phase="frozen", asking=8, face=4)
    return edited(screen, lambda p: {"claimed": 8 if p.player.id % 6 == 1 else None})


def gallery():
    sand = {"countdown": Countdown(time.monotonic() + 20, 30)}
    lesson = {"time_limit": Countdown(time.monotonic() + 754, 900), "options": OPTIONS}
    opened, options = Opened("class-hop"), {"options": OPTIONS}
    teams = tuple(Player(n, ANIMALS[n], n + 1, tuple(names(28)[n::6])) for n in range(6))
    table = islands(6, tracking="positions", face=2, airport=(True, False, False))
    table = edited(
        table, lambda p: {"island": p.player.id * 2 or None, "airport": 3 * (not p.player.id)}
    )
    tied = edited(islands(28, phase="tie-break"), lambda p: {"tied": p.player.id % 7 == 4})
    caught = islands(3, face=2, airport=(True, False, True))
    paper = islands(0, face=4, stamping=(7, 8))
    alone = row(1, way="alone", choices=(9, 4, 16, 21, 12, 7), best=11)
    return {
        "home": (HOME, None, {"faults": (Fault("not-saving"),)}),
        "lobby-empty": (lobby(()), opened, options),
        "lobby-4": (lobby(players(4)), opened, options),
        "lobby-28": (lobby(players(28)), opened, options),
        "lobby-500": (lobby(players(500)), opened, options),
        "lobby-teams": (lobby(teams), opened, options),
        "airport": (caught, Rolled(2, (3, 4), "airport"), {}),
        "freeze": (islands(28, phase="frozen", face=6), Rolled(6, (), "freeze"), lesson | sand),
        "asking-28": (asking(28), Asked(8), lesson),
        "asking-500": (asking(500), Asked(8), lesson | sand),
        "table": (table, Rolled(2, (3, 4), "airport", hit=players(1)), {}),
        "paper": (paper, Rolled(4, (7, 8), "stamp"), lesson | sand),
        "keyed": (islands(9, wants_face=True), None, {}),
        "tie-break": (tied, Settled("tie-break"), {}),
        "hands-up": (islands(0, phase="over"), Settled("over"), {}),
        "paused": (Menu("paused", ()), Paused(), {"behind": islands(28), **options}),
        "winner": (winners(28, 1), Settled("over"), {}),
        "winners-3": (winners(6, 3), Finished(), {}),
        "winners-40": (winners(500, 40), Settled("over"), {}),
        "picture": (Picture(21), None, {"behind": lobby(())}),
        "study": (row(phase="studying", lifted=0), Dealt(players(1)[0]), {}),
        "running": (row(6, discs=3), Lifted(3, 3), sand),
        "verdict": (row(phase="verdict", lifted=20, right=True), TurnEnded("time", 20), {}),
        "real-tokens": (row(way="tokens"), Lifted(None, 3), sand),
        "alone": (alone, Lifted(3, 3), sand),
    }
