"""What the captain has taught and called. Nothing in it can put a child out."""

from msgspec.structs import replace

from hopbox.floor.passports import Floor, Marker, floor_rules, stamp_all
from hopbox.floor.together import Earned
from hopbox.gamekit import Refusal, Step

from . import GAME
from .orders import PICTURES


class Ship(Floor, frozen=True):
    taught: tuple[str, ...] = ()
    order: str = ""  # what the crew should be doing
    trick: str = ""  # what the parrot called last
    boats: tuple[int, ...] = ()  # the islands of the last "all aboard"
    calls: int = 0


class Teach(Step, frozen=True, tag="teach"):
    order: str


class Order(Step, frozen=True, tag="order"):
    order: str


class Trick(Step, frozen=True, tag="trick"):
    order: str


class Aboard(Step, frozen=True, tag="aboard"):
    islands: tuple[Marker, ...]


def teach(game: Ship, step: Teach) -> Ship:
    if step.order not in PICTURES or step.order in game.taught:
        raise Refusal("bad-value", f"{step.order!r} is not a new order")
    return replace(game, taught=(*game.taught, step.order), order=step.order)


def order(game: Ship, step: Order) -> Ship:
    return replace(game, order=_known(game, step.order), calls=game.calls + 1)


def trick(game: Ship, step: Trick) -> Ship:
    return replace(game, trick=_known(game, step.order), calls=game.calls + 1)


def aboard(game: Ship, step: Aboard) -> Ship:
    return replace(game, boats=step.islands, calls=game.calls + 1)


def earned(game: Ship, step: Earned) -> Ship:
    return stamp_all(game, step.island)


def _known(game: Ship, name: str) -> str:
    if name not in game.taught:
        raise Refusal("bad-value", f"the order {name!r} has not been taught")
    return name


RULES = floor_rules(
    GAME.name, {Teach: teach, Order: order, Trick: trick, Aboard: aboard, Earned: earned}, Ship
)
