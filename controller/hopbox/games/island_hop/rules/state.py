"""The state of a game of Island Hop."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hopbox.floor import MOST_HOPPERS
from hopbox.floor.places import ISLANDS
from hopbox.gamekit import Refusal, Seat, seating, with_item
from hopbox.games.island_hop.rules.steps import (
    ISLAND_HOP,
    HouseRules,
    IslandHopHeader,
    Pairs,
    Tracking,
)

EXPRESS_PAIRS = 2  # pairs in a row before Express declares ISLAND HOP

Phase = Literal["choosing", "frozen", "tie-break", "over"]
Airport = tuple[bool, bool, bool]  # Skip 3, Skip 2, Skip 1
NOBODY_DELAYED: Airport = (False, False, False)


class Hopper(Seat, frozen=True):
    island: int | None = None
    airport: int = 0  # turns still to skip
    stamps: tuple[int, ...] = ()


class Question(Struct, frozen=True):
    """A stamp or tie-break roll that is waiting to hear who stood on its pair."""

    pair: tuple[int, int]
    last: bool  # time was called before this roll
    claims: dict[int, int]  # seat: island
    fresh: tuple[int, ...] = ()  # the seats whose claim gave a new stamp


class GameState(Struct, frozen=True):
    tracking: Tracking
    pairs: Pairs
    house: HouseRules
    hoppers: tuple[Hopper, ...]
    seats: dict[str, int]
    phase: Phase = "choosing"
    question: Question | None = None
    tied: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    delays: Airport = NOBODY_DELAYED  # which airport markers the rolls could have filled
    pairs_in_a_row: int = 0
    time_called: bool = False
    rolls: int = 0
    face: int | None = None
    keep_places: bool = False
    turns: int = 0  # a stamp roll belongs to the turn of its ISLAND HOP
    stamp_rolls: int = 0
    postcards: dict[int, int] = {}  # the latest stamp roll's, by the catch-up rule; seat: island
    keepsakes: dict[int, int] = {}  # the closing postcards, which are no stamps; seat: island
    first_stamped: tuple[int, ...] = ()  # the seats that got the game's first stamps
    last_stamped: tuple[int, ...] = ()
    unsettled: "GameState | None" = None  # the game before `settle`, until the next step

    def find(self, name: str) -> int:
        return seating.find(self.hoppers, self.seats, name)

    def present(self) -> list[int]:
        return seating.present(self.hoppers)

    def with_hopper(self, seat: int, **changes: Any) -> "GameState":
        hopper = replace(self.hoppers[seat], **changes)
        return replace(self, hoppers=with_item(self.hoppers, seat, hopper))

    def pair_on(self, face: int) -> tuple[int, ...]:
        return () if face == ISLAND_HOP else self.pairs[face - 1]

    def face_of(self, island: int) -> int:
        return next(face for face, pair in enumerate(self.pairs, 1) if island in pair)

    def must_declare(self) -> bool:
        due = self.house.express and self.pairs_in_a_row >= EXPRESS_PAIRS
        due |= self.house.lucky and self.turns % 3 != 2
        return due and self.phase == "choosing"

    def shared_passport(self) -> tuple[int, ...]:
        """Every island that anyone has a stamp of."""
        return tuple(sorted({island for hopper in self.hoppers for island in hopper.stamps}))

    def unplaced(self) -> list[int]:
        """The tied hoppers whom a tie-break roll is waiting for."""
        if self.tracking != "positions":
            return []
        return [seat for seat in self.tied if self.hoppers[seat].island is None]

    def airport(self) -> Airport:
        """Which markers hold someone, or may do when the box does not know where people stand."""
        if self.tracking != "positions":
            return self.delays
        waits = {hopper.airport for hopper in self.hoppers if not hopper.left}
        return (3 in waits, 2 in waits, 1 in waits)


def start(header: IslandHopHeader) -> GameState:
    if sorted(island for pair in header.pairs for island in pair) != list(ISLANDS):
        raise Refusal("bad-value", '"pairs" must be five pairs that hold each island once')
    house = HouseRules(*(getattr(header, rule) for rule in HouseRules.__struct_fields__))
    if header.tracking == "paper":
        if header.players:
            raise Refusal("bad-value", 'on paper passports "players" must be empty')
        return GameState(header.tracking, header.pairs, house, (), {})
    hoppers = [Hopper(name) for name in header.players]
    seated = seating.seat_all(hoppers, header, MOST_HOPPERS)
    return GameState(header.tracking, header.pairs, house, *seated, keep_places=header.keep_places)


def report(game: GameState) -> dict[str, Any]:
    return {
        "game": "island-hop",
        "phase": game.phase,
        "tied": [game.hoppers[seat].name for seat in game.tied],
        "winners": [game.hoppers[seat].name for seat in game.winners],
        "players": [
            {"name": h.name, "island": h.island, "airport": h.airport, "stamps": list(h.stamps)}
            | ({"postcard": game.keepsakes[seat]} if seat in game.keepsakes else {})
            for seat, h in enumerate(game.hoppers)
            if not h.left
        ],
    }
