"""The state of a race, and the one step that changes it."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from hopbox.gamekit import Header, ResultRow, Rules, Seat, Step, seating, with_item

from . import GAME

FINISH = 10


class Roll(Step, frozen=True, tag="roll"):
    face: Annotated[int, Meta(ge=1, le=6)]


class Racer(Seat, frozen=True):
    island: int = 0


class Race(Struct, frozen=True):
    racers: tuple[Racer, ...]
    turn: int = 0


def start(header: Header) -> Race:
    racers, _ = seating.seat_all(
        [Racer(name) for name in header.players], header, GAME.most_players
    )
    return Race(racers)


def roll(race: Race, step: Roll) -> Race:
    racer = race.racers[race.turn]
    racer = replace(racer, island=min(racer.island + step.face, FINISH))
    return Race(with_item(race.racers, race.turn, racer), (race.turn + 1) % len(race.racers))


def report(race: Race) -> dict[str, Any]:
    return {"game": GAME.name, "islands": {racer.name: racer.island for racer in race.racers}}


def results(race: Race) -> tuple[ResultRow, ...]:
    return tuple(each.result(each.island, won=each.island == FINISH) for each in race.racers)


RULES = Rules(
    name=GAME.name,
    header=Header,
    game=Race,
    start=start,
    steps={Roll: roll},
    report=report,
    results=results,
    is_over=lambda race: any(racer.island == FINISH for racer in race.racers),
    seats=lambda race: race.racers,
)
