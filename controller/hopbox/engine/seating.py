"""Joining, leaving and renaming, which work alike in every game.

Whoever leaves keeps their seat and their stamps or scores, and has them back on rejoining.
"""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine.rules import Header, Join, Seat, Team, with_item
from hopbox.people.names import check_name

MOST_SEATS = 2000  # counting those who have left


S = TypeVar("S", bound=Seat)
Seated = tuple[tuple[S, ...], dict[str, int]]  # the players, and each name's place among them


def seat_all(players: Sequence[S], header: Header, most: int) -> Seated[S]:
    if not players:
        raise Refusal("need-players", '"players" is empty; name at least one')
    _check_room(len(players), most)
    seats: dict[str, int] = {}
    for player in players:
        _check_new(seats, player.name)
        seats[player.name] = len(seats)
    own = set(header.own_names)
    return tuple(
        replace(
            each,
            members=header.teams.get(each.name, ()),
            animal=header.animals.get(each.name, ""),
            own_name=each.name in own,
        )
        for each in players
    ), seats


def find(players: tuple[S, ...], seats: Mapping[str, int], name: str) -> int:
    seat = seats.get(name)
    if seat is None or players[seat].left:
        raise Refusal("unknown-player", f"nobody called {name!r} is in the game; check the name")
    return seat


def present(players: tuple[S, ...]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.left]


def join(players: tuple[S, ...], seats: dict[str, int], new: S, step: Join, most: int) -> Seated[S]:
    _check_room(len(present(players)) + 1, most)
    seat = seats.get(new.name)
    if seat is not None and players[seat].left:
        return with_item(players, seat, replace(players[seat], left=False)), seats
    _check_room(len(players) + 1, MOST_SEATS)
    _check_new(seats, new.name)
    new = replace(new, animal=step.animal, own_name=step.own_name)
    return (*players, new), {**seats, new.name: len(players)}


def leave(players: tuple[S, ...], seat: int) -> tuple[S, ...]:
    if len(present(players)) == 1:
        raise Refusal("last-player", "the last player cannot leave")
    return with_item(players, seat, replace(players[seat], left=True))


def rename(players: tuple[S, ...], seats: dict[str, int], old: str, new: str) -> Seated[S]:
    seat = find(players, seats, old)
    others = {name: place for name, place in seats.items() if name != old}
    _check_new(others, new)
    return with_item(players, seat, replace(players[seat], name=new, own_name=True)), {
        **others,
        new: seat,
    }


def set_team(players: tuple[S, ...], seats: Mapping[str, int], step: Team) -> tuple[S, ...]:
    seat = find(players, seats, step.player)
    _check_room(len(step.members), MOST_SEATS)
    for name in step.members:
        check_name(name)
    return with_item(players, seat, replace(players[seat], members=step.members))


def _check_room(count: int, most: int) -> None:
    if count > most:
        raise Refusal("too-many-players", f"{count:,} players is more than the limit of {most:,}")


def _check_new(seats: Mapping[str, int], name: str) -> None:
    check_name(name)
    if name in seats:
        raise Refusal("name-taken", f"the name {name!r} is given twice; make each one different")
