"""The OLED's picture of a Scene.

A game's `oled.py` registers its drawings with `frame.draw_screen` and `frame.draw_event`.
"""

from PIL import Image

from hopbox.engine.scene import Scene
from hopbox.render import timing
from hopbox.render.loading import load_views
from hopbox.render.oled import edges, menus, winners  # noqa: F401
from hopbox.render.oled.attract import attract
from hopbox.render.oled.frame import Frame, draw_event, draw_glance, draw_screen


def draw(scene: Scene, now: float, invitation: tuple[str, str] | None = None) -> Image.Image:
    """The 128 by 64 picture, in mode "1". `invitation` is the pages' address and the PIN."""
    return paint(scene, now, invitation).image


def paint(scene: Scene, now: float, invitation: tuple[str, str] | None = None) -> Frame:
    load_views(scene, "oled")
    frame = Frame(scene, now, invitation)
    if scene.mode == "attract":
        attract(frame)
    elif scene.mode == "awake":
        if frame.step is None:
            draw_screen(scene.screen, frame)
        else:
            draw_event(scene.moment.event, frame, frame.step)
        edges.notice(frame)
        edges.bottom_line(frame)
        if glance := timing.glancing(scene, now):
            draw_glance(glance, frame)
    return frame
