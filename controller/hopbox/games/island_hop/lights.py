"""Island Hop on the floor markers."""

from hopbox.floor.lights import BEAT_SECONDS, dancing
from hopbox.floor.places import SKIP_3
from hopbox.gamekit import Scene, with_item
from hopbox.gamekit.lights import (
    GOLD,
    ICE,
    RED,
    Lights,
    Steps,
    blink,
    chase,
    coloured,
    effect,
    every,
    paint,
    steady,
    timing,
)
from hopbox.games.island_hop.scene import Hopped, Islands, Rolled

HOP_SECONDS = 0.8
OUTCOME_COLOURS = {"airport": RED, "out": RED, "freeze": ICE, "again": ICE, "stamp": GOLD}


@steady.register
def _islands(screen: Islands, scene: Scene, now: float) -> Lights:
    if screen.asking is not None and (scene.calm or not screen.moving):
        return frozenset((screen.asking,)), None
    airport = frozenset(SKIP_3 + place for place, held in enumerate(screen.airport) if held)
    hopping = airport.union(scene.ring)
    beat, next_beat = timing.beat(now, 0, BEAT_SECONDS), timing.next_beat(now, 0, BEAT_SECONDS)
    if screen.asking is not None:  # It beckons in gold, while the others hop.
        palette = with_item(paint(every(scene), scene.places), screen.asking - 1, GOLD)
        return coloured(hopping - {screen.asking * (beat % 2)}, *palette), next_beat
    if screen.stage in ("dancing", "warned"):
        return dancing(hopping, scene, now)
    if screen.phase != "frozen" and screen.stage != "still":
        return hopping, None
    # Lit islands mean "hop", so a freeze puts them out, but for those known to hold a hopper.
    return airport | {passport.island for passport in screen.passports if passport.island}, None


@effect.register
def _rolled(event: Rolled, scene: Scene) -> Steps:
    lit = frozenset(event.pair) or every(scene)
    screen = scene.screen
    at_table = isinstance(screen, Islands) and screen.tracking == "positions"
    if event.outcome == "airport" and (event.hit or not at_table):
        lit |= {SKIP_3 + 3 - screen.airport_turns if isinstance(screen, Islands) else SKIP_3}
    if colour := OUTCOME_COLOURS.get(event.outcome):
        lit = coloured(lit, colour)
    return chase(scene) + blink(lit, 3, timing.RESULT_SECONDS)


@effect.register
def _hopped(event: Hopped, scene: Scene) -> Steps:
    return [(HOP_SECONDS, frozenset((event.island,)))]
