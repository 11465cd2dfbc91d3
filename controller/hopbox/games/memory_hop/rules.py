"""The routes. The box cannot see feet, so a route counts unless the adult says it went wrong."""

from msgspec.structs import replace

from hopbox.floor.passports import Floor, Marker, floor_rules, stamp_all
from hopbox.floor.together import Earned
from hopbox.gamekit import Refusal, Step

from . import GAME


class Journey(Floor, frozen=True):
    route: tuple[int, ...] = ()
    backwards: bool = False  # it is travelled from its last island to its first
    under_way: bool = False
    routes: int = 0  # that have been shown
    misses: int = 0  # in a row
    longest: int = 0  # of those that counted


class Route(Step, frozen=True, tag="route"):
    islands: tuple[Marker, ...]
    backwards: bool = False


class Arrived(Step, frozen=True, tag="arrived"):
    """Nobody said that the route went wrong."""


class Lost(Step, frozen=True, tag="lost"):
    pass


def route(game: Journey, step: Route) -> Journey:
    if not 0 < len(step.islands) == len(set(step.islands)):
        raise Refusal("bad-value", "a route needs an island, and has none twice")
    return replace(
        game, route=step.islands, backwards=step.backwards, under_way=True, routes=game.routes + 1
    )


def arrived(game: Journey, step: Arrived) -> Journey:
    return replace(_ended(game), misses=0, longest=max(game.longest, len(game.route)))


def lost(game: Journey, step: Lost) -> Journey:
    return replace(_ended(game), misses=game.misses + 1)


def earned(game: Journey, step: Earned) -> Journey:
    return stamp_all(game, step.island)


def _ended(game: Journey) -> Journey:
    if not game.under_way:
        raise Refusal("not-now", "no route is under way")
    return replace(game, under_way=False)


RULES = floor_rules(
    GAME.name, {Route: route, Arrived: arrived, Lost: lost, Earned: earned}, Journey
)
