"""The OLED's picture of a Scene.

A game registers its drawings with `view.draw_screen` and `view.draw_event`, in a file that is
imported here.
"""

from PIL import Image

from hopbox.render.oled import (  # noqa: F401
    edges,
    home,
    hop_to_it,
    island_hop,
    menus,
    rolls,
    self_test,
    winners,
)
from hopbox.render.oled.view import View, draw_event, draw_screen
from hopbox.scene import Scene


def draw(scene: Scene, now: float, invitation: tuple[str, str] | None = None) -> Image.Image:
    """The 128 by 64 picture, in mode "1". `invitation` is the pages' address and the PIN."""
    return paint(scene, now, invitation).image


def paint(scene: Scene, now: float, invitation: tuple[str, str] | None = None) -> View:
    view = View(scene, now, invitation)
    if scene.mode == "attract":
        home.attract(view)
    elif scene.mode == "awake":
        if view.step is None:
            draw_screen(scene.screen, view)
        else:
            draw_event(scene.moment.event, view, view.step)
        edges.notice(view)
        edges.bottom_line(view)
    return view
