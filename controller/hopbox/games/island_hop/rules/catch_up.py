"""The catch-up rule: those who are behind get a postcard.

In play it is a stamp. At the end it is a keepsake, which is never counted.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from hopbox.floor.places import ISLANDS
from hopbox.games.island_hop.rules.state import GameState
from hopbox.games.island_hop.rules.steps import ISLAND_HOP

EVERY = 4  # stamp rolls
BEHIND = 2  # stamps, so that a postcard never makes a leader


def in_play(game: GameState) -> GameState:
    if not game.house.catch_up or game.stamp_rolls % EVERY or not game.hoppers:
        return game
    counts = {seat: len(game.hoppers[seat].stamps) for seat in game.present()}
    fewest = min(counts.values())
    if max(counts.values()) - fewest < BEHIND:
        return game
    return _send(game, (seat for seat, count in counts.items() if count == fewest))


def at_the_end(game: GameState) -> GameState:
    if not game.house.catch_up:
        return game
    empty = (seat for seat in game.present() if not game.hoppers[seat].stamps)
    return replace(game, keepsakes=dict.fromkeys(empty, _islands(game)[0]))


def count_keepsakes(game: GameState) -> GameState:
    for seat, island in game.keepsakes.items():
        game = game.with_hopper(seat, stamps=(island,))
    return replace(game, keepsakes={})


def _islands(game: GameState) -> tuple[int, ...]:
    """Where a postcard may come from: the latest pair first."""
    return (*game.pair_on(game.face or ISLAND_HOP), *ISLANDS)


def _send(game: GameState, seats: Iterable[int]) -> GameState:
    hoppers, postcards = list(game.hoppers), dict(game.postcards)
    for seat in seats:
        stamps = hoppers[seat].stamps
        postcards[seat] = next(island for island in _islands(game) if island not in stamps)
        hoppers[seat] = replace(hoppers[seat], stamps=tuple(sorted((*stamps, postcards[seat]))))
    return replace(game, hoppers=tuple(hoppers), postcards=postcards)
