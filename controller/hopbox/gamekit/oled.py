"""What a game's `oled.py` needs."""

from hopbox.render import frames, pictures, timing
from hopbox.render.oled import font, icons
from hopbox.render.oled.canvas import BODY, HEIGHT, MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_event, draw_screen

__all__ = [
    "BODY", "HEIGHT", "MIDDLE", "WIDTH", "Frame", "draw_event", "draw_screen", "font", "frames",
    "icons", "pictures", "timing",
]  # fmt: skip
