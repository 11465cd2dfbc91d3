"""A cue, and the dance, on the floor markers."""

from hopbox.engine.phases import PhaseBegun
from hopbox.engine.scene import Scene
from hopbox.floor.scene import Cue, PassportShown
from hopbox.render import timing
from hopbox.render.lights import (
    DARK,
    GOLD,
    ICE,
    RAINBOW,
    Lights,
    Lit,
    Steps,
    coloured,
    effect,
    every,
    glance,
    paint,
    steady,
)

BEAT_SECONDS = 0.5


def dancing(lit: Lit, scene: Scene, now: float) -> Lights:
    """A gap runs round, so that the music can be seen."""
    if scene.calm:
        return coloured(lit, *RAINBOW), None
    gap = scene.ring[timing.beat(now, 0, BEAT_SECONDS) % len(scene.ring)]
    return coloured(lit - {gap}, *RAINBOW), timing.next_beat(now, 0, BEAT_SECONDS)


@steady.register
def _cue(screen: Cue, scene: Scene, now: float) -> Lights:
    ring = frozenset(scene.ring)
    if screen.lit is None and not screen.signs:
        if screen.mood == "go":
            return dancing(ring, scene, now)
        by_mood = {"freeze": DARK, "joy": coloured(ring, GOLD), "calm": coloured(ring, ICE)}
        return by_mood.get(screen.mood, ring), None
    signed = {marker: sign.colour for sign in screen.signs for marker in sign.markers}
    lit = frozenset(signed if screen.lit is None else screen.lit)
    if screen.mood == "joy":
        return coloured(lit, GOLD), None
    own = enumerate(paint(every(scene), scene.places), 1)
    return coloured(lit, *(signed.get(marker) or colour for marker, colour in own)), None


@effect.register
def _phase(event: PhaseBegun, scene: Scene) -> Steps:
    if event.name == "finding":  # The stop can be seen on lights of one colour too.
        return [(0.35, DARK)]
    return [(0.7, coloured(every(scene), ICE))] if event.name == "still" else []


@glance.register
def _passport(event: PassportShown, scene: Scene) -> Lit | None:
    return frozenset(event.needs) or None  # A dark floor would mean "freeze".
