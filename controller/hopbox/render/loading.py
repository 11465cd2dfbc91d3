"""A screen's or an event's views lie beside it, and are imported when it is first shown."""

import sys
from functools import cache

from hopbox.common.parts import part
from hopbox.engine.scene import Scene


def load_views(scene: Scene, name: str) -> None:
    """Import the file of that name, such as `lights`, which registers what the scene needs."""
    _load_beside(type(scene.screen), name)
    _load_beside(type(scene.moment.event), name)
    if scene.glance:
        _load_beside(type(scene.glance.event), name)


@cache
def _load_beside(kind: type, name: str) -> None:
    for each in kind.__mro__:
        package = sys.modules[each.__module__].__package__ or ""
        if package.startswith("hopbox."):
            part(package, name)
