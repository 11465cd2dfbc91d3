"""The marker under test, alone."""

from hopbox.engine.scene import Scene
from hopbox.panel.self_test import SelfTest
from hopbox.render.lights import DARK, Lights, every, steady


@steady.register
def _self_test(screen: SelfTest, scene: Scene, now: float) -> Lights:
    return (every(scene) & {screen.marker} if screen.stage == "markers" else DARK), None
