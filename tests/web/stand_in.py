"""The real pages and server in front of a box that shows whatever scene a test gives it."""

import asyncio
import threading
import time

from hopbox.games.hop_to_it.scene import Row, Scores
from hopbox.games.island_hop.scene import Islands, Passport
from hopbox.render import pictures
from hopbox.scene import ANIMALS, Moment, Player, Scene, Version
from hopbox.scene.panel import Home, Moved, Tile
from hopbox.settings import Settings
from hopbox.web.pages import Pages, pages_app
from hopbox.web.server import Server

PATIENCE = 30  # seconds; only a failing test waits this long
AWKWARD = ("<b>Al</b>", "=Sum", "-v", "Zoë", "李明")
FIRST = "Ana Ben Caro Dev Elif Femi Gus Hana Ivo Jun Kai Lucía Mo Noor Omar Pia Quinn Rosa Sam Tess"
LAST = "Abe Bell Cruz Diaz Eze Fox Gray Hill Ito Jain Kim Lee Mora Nash Ortiz Park Ruiz Shah Toro"
PRESETS = ("island-hop", "hop-to-it", "party-hop", "class-hop", "table-hop")
HOME = Home(
    tuple(Tile(key, preset, 5 * key, pictures.ISLAND) for key, preset in enumerate(PRESETS, 1))
)


def names(count):
    first, last = FIRST.split(), LAST.split()
    return [
        f"{first[n % 20]} {last[n % 19]}" + (f" {n // 380 + 1}" if n >= 380 else "")
        for n in range(count)
    ]


def players(who):
    """`who` is a head count, or the names. Up to six are the animals."""
    if isinstance(who, int):
        who = ANIMALS[:who] if who <= 6 else names(who)
    return tuple(Player(n, name, n + 1 if len(who) <= 6 else None) for n, name in enumerate(who))


def islands(who=4, *, stamps=lambda n: range(1, 1 + n * 5 % 7), **changes):
    passports = tuple(
        Passport(player, tuple(stamps(player.id)), None, 0, False, None) for player in players(who)
    )
    usual = {
        "tracking": "claims" if passports else "paper",
        "phase": "choosing",
        "passports": passports,
        "stamps_to_win": 10,
        "pairs": Settings().islands.pairs,
        "airport": (False, False, False),
        "rolls": 12,
        "face": None,
        "asking": None,
        "stamping": (),
        "wants_face": False,
        "repeating": False,
        "time_called": False,
    }
    return Islands(**usual | changes)


def row(who=3, *, way="screen", phase="running", lifted=3, discs=2, **changes):
    seats = players(who)
    covered = () if phase == "studying" else tuple(range(lifted, min(21, lifted + discs)))
    in_view = discs if phase == "studying" else lifted + discs + 1
    tokens = tuple(
        place + 1 if way != "tokens" and place < in_view and place not in covered else None
        for place in range(21)
    )
    board = tuple(Scores(player, (7,) * player.id, 7 * player.id, 30) for player in seats)
    return Row(way, phase, seats[0], 1, 1, board, discs, lifted, lifted, tokens, covered, **changes)


class StandIn:
    def __init__(self, settings=None):
        self.settings = settings or Settings()
        self.class_list = ()
        self.results = []
        self.taps = []
        self.refusal = None
        self.watchers = []
        self._moments = 0
        self.show(HOME)

    def show(self, screen, event=None, *, ago=0.0, question=None, **changes):
        self._moments += 1
        moment = Moment(self._moments, time.monotonic() - ago, event or Moved())
        version = Version("boot", question or self._moments, self._moments)
        changes = {"hint": "roll", "islands": self.settings.islands.names, **changes}
        self.scene = Scene(screen=screen, moment=moment, version=version, **changes)
        for watcher in self.watchers:
            watcher()

    def watch(self, callback):
        self.watchers.append(callback)
        return lambda: self.watchers.remove(callback)

    async def tap(self, tap):
        self.taps.append(tap)
        return self.refusal

    async def past_games(self, limit=200):
        return self.results[:limit]

    async def past_game(self, id):
        return next((result for result in self.results if result.id == id), None)


class Served:
    """A `StandIn` on a port of 127.0.0.1, with its loop on a thread."""

    def __init__(self, settings=None):
        self.box = StandIn(settings)
        self.pages = Pages(self.box)
        self.pages.address = "127.0.0.1"
        self.pin = self.pages.invitation.pin
        self.server = Server(pages_app(self.pages), "127.0.0.1", 0)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self.server.start())
        self.port = self.pages.port = self.server.port
        self.url = f"http://127.0.0.1:{self.port}"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def show(self, *args, **changes):
        async def on_the_loop():
            self.box.show(*args, **changes)

        self.run(on_the_loop())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.run(self.server.stop())
        self.run(self._loop.shutdown_asyncgens())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
