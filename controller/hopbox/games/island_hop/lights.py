"""Island Hop on the floor markers."""

from hopbox.games.island_hop.scene import Hopped, Islands, Rolled
from hopbox.render import timing
from hopbox.render.lights import (
    EVERY,
    GOLD,
    ICE,
    ISLANDS,
    RED,
    SKIP_3,
    Lights,
    Steps,
    blink,
    chase,
    coloured,
    effect,
    steady,
)
from hopbox.scene import Scene

HOP_SECONDS = 0.8
OUTCOME_COLOURS = {"airport": RED, "out": RED, "freeze": ICE, "again": ICE, "stamp": GOLD}


@steady.register
def _islands(screen: Islands, scene: Scene, now: float) -> Lights:
    if screen.asking is not None:
        return frozenset((screen.asking,)), None
    airport = frozenset(SKIP_3 + place for place, held in enumerate(screen.airport) if held)
    if screen.phase != "frozen":
        return ISLANDS | airport, None
    # Lit islands mean "hop", so a freeze puts them out, but for those known to hold a hopper.
    return airport | {passport.island for passport in screen.passports if passport.island}, None


@effect.register
def _rolled(event: Rolled, scene: Scene) -> Steps:
    lit = frozenset(event.pair) or EVERY
    at_table = isinstance(scene.screen, Islands) and scene.screen.tracking == "positions"
    if event.outcome == "airport" and (event.hit or not at_table):
        lit |= {SKIP_3}
    if colour := OUTCOME_COLOURS.get(event.outcome):
        lit = coloured(lit, colour)
    return chase(scene) + blink(lit, 3, timing.RESULT_SECONDS)


@effect.register
def _hopped(event: Hopped, scene: Scene) -> Steps:
    return [(HOP_SECONDS, frozenset((event.island,)))]
