"""Hop Race: take turns to roll, and hop that many islands. The first to reach the tenth wins."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from hopbox.play.desk import Desk
from hopbox.play.host import Host, Preset
from hopbox.play.intents import Go, Intent
from hopbox.play.messages import Face, RollDie, Shuffled
from hopbox.play.state import Gathering
from hopbox.render.lights import Lights, steady
from hopbox.render.oled.view import View, draw_screen
from hopbox.results import ResultRow
from hopbox.rules.base import Header, Refusal, Rules, Step, with_item
from hopbox.rules.seating import Seat, seat_all
from hopbox.scene import Event, Player, Scene, Screen
from hopbox.settings import Settings

FINISH = 10

# The rules: rules/hop_race.py


class Roll(Step, frozen=True, tag="roll"):
    face: Annotated[int, Meta(ge=1, le=6)]


class Racer(Seat, frozen=True):
    island: int = 0


class Race(Struct, frozen=True):
    racers: tuple[Racer, ...]
    turn: int = 0


def roll(race: Race, step: Roll) -> Race:
    racer = race.racers[race.turn]
    racer = replace(racer, island=min(racer.island + step.face, FINISH))
    return Race(with_item(race.racers, race.turn, racer), (race.turn + 1) % len(race.racers))


def report(race: Race) -> dict[str, Any]:
    return {"game": "hop-race", "islands": {racer.name: racer.island for racer in race.racers}}


RULES = Rules(
    name="hop-race",
    header=Header,
    game=Race,
    start=lambda header: Race(seat_all([Racer(name) for name in header.players], most=6)[0]),
    steps={Roll: roll},
    report=report,
    results=lambda race: tuple(
        ResultRow(r.name, r.island, r.island == FINISH) for r in race.racers
    ),
    is_over=lambda race: any(racer.island == FINISH for racer in race.racers),
)

# What the room sees: scene/hop_race.py


class Track(Screen, frozen=True):
    next_up: Player
    island: int


class Raced(Event, frozen=True):
    pass


# The host: play/hop_race.py


class Flow(Struct, frozen=True):
    """This host has nothing to keep in mind."""


class HopRace(Host[Race, Flow]):
    rules = RULES
    flow = Flow
    presets = (Preset(6, "hop-race", {}),)

    def header(self, lobby: Gathering, settings: Settings) -> Header:
        return Header(tuple(player.name for player in lobby.players))

    def minutes(self, lobby: Gathering, preset: Preset, settings: Settings) -> int:
        return 2

    def seats(self, game: Race) -> tuple[Racer, ...]:
        return game.racers

    def act(self, desk: Desk[Race, Flow], intent: Intent | Face | Shuffled) -> None:
        match intent:
            case Go():
                desk.request = RollDie()
            case Face(face):
                desk.do(Roll(face))
                desk.event = Raced()
            case _:
                raise Refusal("not-now")

    def show(self, desk: Desk[Race, Flow]) -> tuple[Screen, str]:
        if RULES.is_over(desk.game):
            return self.winners(desk), "play-again"
        racer = desk.game.racers[desk.game.turn]
        return Track(desk.player(desk.game.turn, racer), racer.island), "roll"


# Its picture and lights: render/oled/hop_race.py and render/lights.py


@draw_screen.register
def _track(screen: Track, view: View) -> None:
    view.face(screen.next_up, 4, 6, 40)
    view.bar(screen.island / FINISH, 50, 20, 74, 12)


@steady.register
def _progress(screen: Track, scene: Scene, now: float) -> Lights:
    return frozenset(range(1, screen.island + 1)), None
