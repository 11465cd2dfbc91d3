"""The self-test's cues."""

from hopbox.engine.scene import Scene
from hopbox.panel.self_test import CardChecked, Checking, SelfTest
from hopbox.render.tones import CLICK, SCALE, UP, Tune, always, cue


@cue.register
def _checking(event: Checking, scene: Scene) -> Tune:
    stage = scene.screen.stage if isinstance(scene.screen, SelfTest) else ""
    return tuple((hz, 0.12) for hz in SCALE) if stage == "sound" else CLICK


always(CardChecked, UP)
