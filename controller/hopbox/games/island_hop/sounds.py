"""Island Hop's cues for the buzzer, and its effects for the speaker."""

from hopbox.floor.sounds import FREEZE, STAMP
from hopbox.gamekit import Scene
from hopbox.gamekit.sounds import (
    C5,
    C6,
    CLICK,
    DOWN,
    E6,
    G5,
    OUT,
    QUESTION,
    SCALE,
    TIME_UP,
    UP,
    EffectName,
    Tune,
    always,
    cue,
    effect,
    rattle,
)
from hopbox.games.island_hop.scene import (
    Asked,
    Claimed,
    Hopped,
    Islands,
    Rolled,
    Settled,
    TimeCalled,
    WhichFace,
)

CAUGHT: Tune = ((E6, 0.25), (C6, 0.25), (G5, 0.45))  # an airport's chime

always(Asked, QUESTION)
always(Settled, UP)
always(TimeCalled, TIME_UP)
always(WhichFace, QUESTION)


@cue.register
def _rolled(event: Rolled, scene: Scene) -> Tune:
    if not event.pair:
        return rattle(scene) + FREEZE
    screen = scene.screen
    on_floor = isinstance(screen, Islands) and screen.tracking != "positions"
    if on_floor and event.outcome != "airport":
        return rattle(scene) + QUESTION
    if event.outcome == "void" or not (on_floor or event.hit):
        return rattle(scene) + UP
    return rattle(scene) + {"airport": CAUGHT, "stamp": STAMP}.get(event.outcome, OUT)


@cue.register
def _hopped(event: Hopped, scene: Scene) -> Tune:
    return (C5, 0.03), (SCALE[event.island - 1], 0.1)


@cue.register
def _claimed(event: Claimed, scene: Scene) -> Tune:
    return {"stamp": STAMP, "had-it": CLICK, "out": OUT, "taken-back": DOWN}[event.outcome]


@effect.register
def _rolled_effect(event: Rolled, scene: Scene) -> EffectName | None:
    screen = scene.screen
    on_floor = isinstance(screen, Islands) and screen.tracking != "positions"
    on_paper = isinstance(screen, Islands) and screen.tracking == "paper"
    if event.outcome == "airport" and (on_floor or event.hit):
        return "plane"
    if event.outcome == "stamp" and (on_paper or event.hit):
        return "stamp"
    return "freeze" if event.outcome == "freeze" else None


@effect.register
def _claimed_effect(event: Claimed, scene: Scene) -> EffectName | None:
    return "stamp" if event.outcome == "stamp" else None
