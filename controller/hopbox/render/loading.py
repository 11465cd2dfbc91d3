"""A game's views lie beside its screens and events, and are imported when one is first shown."""

import sys
from functools import cache

from hopbox.common.parts import part
from hopbox.scene import Scene


def load_views(scene: Scene, name: str) -> None:
    """Import the file of that name, such as `lights`, which registers what the scene needs."""
    _load_beside(type(scene.screen).__module__, name)
    _load_beside(type(scene.moment.event).__module__, name)


@cache
def _load_beside(module: str, name: str) -> None:
    if module.endswith(".scene") and (package := sys.modules[module].__package__):
        part(package, name)
