"""The one step of its own. Joining, stamps and the end come with `floor_rules`."""

from msgspec.structs import replace

from hopbox.floor.passports import Floor, floor_rules, open_desk
from hopbox.gamekit import Refusal, Step

from . import CORNERS, GAME


class Corners(Floor, frozen=True):
    calls: int = 0


class Called(Step, frozen=True, tag="call"):
    corner: int  # its marker


def call(game: Corners, step: Called) -> Corners:
    if all(corner.marker != step.corner for corner in CORNERS):
        raise Refusal("bad-value", f"marker {step.corner} is not a corner")
    return open_desk(replace(game, calls=game.calls + 1), (step.corner,))


RULES = floor_rules(GAME.name, {Called: call}, Corners)
