"""The results, with something true and kind to say about each hopper."""

from collections import Counter

from msgspec.structs import replace

from hopbox.gamekit import Award, ResultRow
from hopbox.games.island_hop.rules.state import GameState


def results(game: GameState) -> tuple[ResultRow, ...]:
    winners = set(game.winners)
    visitors = Counter(island for hopper in game.hoppers for island in hopper.stamps)
    return tuple(
        replace(
            hopper.result(len(hopper.stamps), won=seat in winners),
            stamps=hopper.stamps,
            award=_award(game, seat, visitors) if game.phase == "over" else None,
        )
        for seat, hopper in enumerate(game.hoppers)
        if not hopper.left
    )


def _award(game: GameState, seat: int, visitors: Counter[int]) -> Award:
    stamps = game.hoppers[seat].stamps
    if seat in game.keepsakes:
        return Award("postcard", place=game.keepsakes[seat])
    if not stamps:
        return Award("good-sport")
    if seat in game.first_stamped:
        return Award("first-stamp")
    if alone := [island for island in stamps if visitors[island] == 1]:
        return Award("only-one", place=alone[0])
    if seat in game.last_stamped:
        return Award("last-stamp")
    if pairs := sum(set(pair) <= set(stamps) for pair in game.pairs):
        return Award("pairs", pairs)
    return Award("explorer", place=min(stamps, key=visitors.__getitem__))
