"""The rules that floor games share: hoppers, their passports, and the desk that stamps them.

The box cannot see feet. A game opens the desk for the places that earned a stamp, and whoever stood
on one says so with a card, a key or the phone. On paper there are no hoppers, and nobody claims.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import seating
from hopbox.engine.results import Award, ResultRow, Tally
from hopbox.engine.rules import End, Header, Join, Leave, Rename, Rules, Seat, Step, Team, with_item
from hopbox.floor import MOST_HOPPERS
from hopbox.settings import MARKERS

Marker = Annotated[int, Meta(ge=1, le=MARKERS)]


class Hopper(Seat, frozen=True):
    stamps: tuple[int, ...] = ()  # each place once
    score: int = 0  # every stamp, also of a place that they had


class Floor(Struct, frozen=True):
    """A game's state is this, or a subclass whose own fields have defaults."""

    hoppers: tuple[Hopper, ...]
    seats: dict[str, int]
    stamping: tuple[int, ...] = ()  # the places that the desk is open for
    claims: dict[int, int] = {}  # since it opened, by seat: the new stamp's place, or 0 for none
    openings: int = 0  # of the desk
    over: bool = False


class Claim(Step, frozen=True, tag="claim"):
    """This hopper stood on one of the places that the desk is open for."""

    player: str


class Unclaim(Step, frozen=True, tag="unclaim"):
    player: str


S = TypeVar("S", bound=Floor)


def open_desk(game: S, places: tuple[int, ...]) -> S:
    """With no places, it is shut."""
    return replace(game, stamping=places, claims={}, openings=game.openings + bool(places))


def stamp_all(game: S, place: int) -> S:
    """For what the room has earned together."""
    hoppers = (each if each.left else _stamped(each, place) for each in game.hoppers)
    return replace(game, hoppers=tuple(hoppers))


def claim(game: S, step: Claim) -> S:
    """It gives a place that the hopper lacks, if one of those is open."""
    seat = seating.find(game.hoppers, game.seats, step.player)
    if not game.stamping or seat in game.claims:
        raise Refusal("no-question", f"no stamp is waiting for {step.player}")
    hopper = game.hoppers[seat]
    new = next((place for place in game.stamping if place not in hopper.stamps), 0)
    hoppers = with_item(game.hoppers, seat, _stamped(hopper, new or game.stamping[0]))
    return replace(game, hoppers=hoppers, claims={**game.claims, seat: new})


def unclaim(game: S, step: Unclaim) -> S:
    seat, claims = seating.find(game.hoppers, game.seats, step.player), dict(game.claims)
    if seat not in claims:
        raise Refusal("not-now", f"{step.player} has no claim to take back")
    hopper, new = game.hoppers[seat], claims.pop(seat)
    kept = tuple(place for place in hopper.stamps if place != new)
    hopper = replace(hopper, stamps=kept, score=hopper.score - 1)
    return replace(game, hoppers=with_item(game.hoppers, seat, hopper), claims=claims)


def results(game: Floor) -> tuple[ResultRow, ...]:
    """Nobody wins, so nobody loses."""
    return tuple(
        replace(
            hopper.result(hopper.score, won=False),
            stamps=hopper.stamps,
            award=Award("stamps", hopper.score) if hopper.score else None,
        )
        for hopper in game.hoppers
        if not hopper.left
    )


def floor_rules(
    name: str,
    steps: Mapping[type[Step], Callable[[S, Any], S]],
    state: type[S],
    results: Callable[[S], tuple[ResultRow, ...]] = results,
    tallies: Callable[[S], tuple[Tally, ...]] | None = None,
) -> Rules[Header, S]:
    """A game's own steps, with those for joining, leaving, renaming, claiming and ending."""

    def start(header: Header) -> S:
        hoppers = [Hopper(player) for player in header.players]
        return state(*seating.seat_all(hoppers, header, MOST_HOPPERS)) if hoppers else state((), {})

    def report(game: S) -> dict[str, Any]:
        players = [
            {"name": row.name, "stamps": list(row.stamps), "score": row.score}
            for row in results(game)
        ]
        return {"game": name, "phase": "over" if game.over else "playing", "players": players}

    shared: dict[type[Step], Callable[[S, Any], S]] = {
        Claim: claim,
        Unclaim: unclaim,
        Join: _join,
        Leave: _leave,
        Rename: _rename,
        Team: _set_team,
        End: _end,
    }
    return Rules(
        name=name,
        header=Header,
        game=state,
        start=start,
        steps={**shared, **steps},
        report=report,
        results=results,
        is_over=lambda game: game.over,
        seats=lambda game: game.hoppers,
        tallies=tallies,
    )


def _stamped(hopper: Hopper, place: int) -> Hopper:
    return replace(hopper, stamps=tuple(sorted({*hopper.stamps, place})), score=hopper.score + 1)


def _join(game: S, step: Join) -> S:
    hoppers, seats = seating.join(game.hoppers, game.seats, Hopper(step.player), step, MOST_HOPPERS)
    return replace(game, hoppers=hoppers, seats=seats)


def _leave(game: S, step: Leave) -> S:
    seat = seating.find(game.hoppers, game.seats, step.player)
    return replace(game, hoppers=seating.leave(game.hoppers, seat))


def _rename(game: S, step: Rename) -> S:
    hoppers, seats = seating.rename(game.hoppers, game.seats, step.player, step.name)
    return replace(game, hoppers=hoppers, seats=seats)


def _set_team(game: S, step: Team) -> S:
    return replace(game, hoppers=seating.set_team(game.hoppers, game.seats, step))


def _end(game: S, step: End) -> S:
    return replace(open_desk(game, ()), over=True)
