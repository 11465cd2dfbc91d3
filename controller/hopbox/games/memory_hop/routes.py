"""Which route comes next, and the best that the group has done."""

from msgspec import Struct

from hopbox.floor import dance
from hopbox.floor.host import seconds_left
from hopbox.floor.places import ISLANDS
from hopbox.gamekit import GameDraft

from . import USUAL_AGE
from .rules import Journey, Route

SHORTEST = 2
# At the normal pace, in seconds: to learn an island's move, to get there, and to do the move there.
SHOWING, GOING, ARRIVING = 4.0, 4.0, 3.5
A_ROUND, CLOSING = 24, 22  # beside its islands; for the stamp and the cheer


class Trip(Struct, frozen=True):
    briefly: bool = False
    star: bool = False
    stop: int = 0  # counts along the route, as it is shown and as it is travelled
    to_beat: int = 0  # the group's best when this game began
    news: str = ""  # how this route differs from the last: first, longer, again, new, backwards


Draft = GameDraft[Journey, Trip]


def best(draft: Draft) -> int:
    return int(draft.notes.get("best", 0))


def in_travel_order(game: Journey) -> tuple[int, ...]:
    return game.route[::-1] if game.backwards else game.route


def following(draft: Draft) -> tuple[Route, str] | None:
    """The next route and its `Trip.news`, or None if there is no time for one."""
    game, fits = draft.game, _longest_that_fits(draft)
    if not game.routes:
        return Route(_grown(draft, (), SHORTEST)), "first"
    length = len(game.route)
    if game.misses % 2 and length <= fits:
        return Route(game.route, game.backwards), "again"
    if not game.misses and length < min(fits, _goal(draft)):
        # Well below its best, a group takes two at a time, so that it has time to beat it.
        longer = min(fits, length + 1 + (length + 3 <= best(draft) and not game.backwards))
        return Route(_grown(draft, game.route, longer), game.backwards), "longer"
    if fits < SHORTEST:
        return None
    if game.misses:
        return Route(_grown(draft, (), min(fits, max(SHORTEST, length - 2)))), "new"
    route = Route(_grown(draft, (), min(fits, SHORTEST + 1)), backwards=not game.backwards)
    return route, "backwards" if route.backwards else "new"


def _goal(draft: Draft) -> int:
    """A route stops growing at one more than the children's age, or when it is a new best."""
    by_age = int(draft.values.get("age", USUAL_AGE)) + 1
    if draft.game.backwards:
        return by_age - 2
    return min(len(ISLANDS), max(by_age, draft.flow.to_beat + 1))


def _longest_that_fits(draft: Draft) -> int:
    factor = max(1.0, dance.pace(draft).factor)  # The voice is no quicker at the quick pace.
    an_island = (SHOWING + GOING + ARRIVING) * factor + 1
    return int((seconds_left(draft) - A_ROUND - CLOSING) / an_island)


def _grown(draft: Draft, route: tuple[int, ...], length: int) -> tuple[int, ...]:
    others = [island for island in ISLANDS if island not in route]
    return (*route, *draft.chance("route", draft.game.routes).sample(others, length - len(route)))
