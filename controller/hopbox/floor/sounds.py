"""The sounds of a cue and of the dance. A box with only a buzzer can lead the dance too."""

from hopbox.engine.phases import PhaseBegun
from hopbox.engine.scene import Scene
from hopbox.floor.scene import Cue, PassportShown, Stamped
from hopbox.render.sound import EffectName
from hopbox.render.tones import (
    C5,
    C7,
    DOWN,
    E6,
    E7,
    G6,
    QUESTION,
    READY,
    REST,
    UP,
    Tune,
    always,
    cue,
    effect,
)

FREEZE: Tune = ((G6, 0.11), (C7, 0.11), (G6, 0.11), (C7, 0.11), (E7, 0.35))
STAMP: Tune = ((C5, 0.07), (REST, 0.05), (E6, 0.07), (G6, 0.07), (C7, 0.07), (E7, 0.2))
_BY_PHASE = {"dancing": UP, "warned": QUESTION, "finding": DOWN, "still": FREEZE}
_BY_MOOD: dict[str, Tune] = {"go": UP, "freeze": FREEZE, "joy": READY}

always(Stamped, STAMP)
always(PassportShown, ((E6, 0.05), (G6, 0.05)))


@cue.register
def _phase(event: PhaseBegun, scene: Scene) -> Tune:
    mood = scene.screen.mood if isinstance(scene.screen, Cue) else ""
    return _BY_PHASE.get(event.name) or _BY_MOOD.get(mood, ())


@effect.register
def _phase_effect(event: PhaseBegun, scene: Scene) -> EffectName | None:
    if isinstance(scene.screen, Cue):
        return scene.screen.effect or None
    return "freeze" if event.name == "still" else None


@effect.register
def _stamped(event: Stamped, scene: Scene) -> EffectName | None:
    return "stamp"
