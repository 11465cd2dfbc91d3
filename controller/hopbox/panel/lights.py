"""A lobby lights one place for each player."""

from hopbox.engine.scene import Scene
from hopbox.panel.scene import Lobby
from hopbox.render.lights import Lights, steady


@steady.register
def _lobby(screen: Lobby, scene: Scene, now: float) -> Lights:
    return frozenset(scene.ring[: len(screen.players)]), None
