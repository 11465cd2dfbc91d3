"""The box's name and its animals, which hop while nobody plays."""

from hopbox.render import frames, timing
from hopbox.render.oled.canvas import MIDDLE
from hopbox.render.oled.frame import Frame

NAME = "Hopbox"
KEYS = range(1, 7)


def parade(frame: Frame, y: int, hopping: int) -> None:
    for key in KEYS:
        frame.animal(key, key * 21 - 19, y - 6 * (key - 1 == hopping), 20)


def attract(frame: Frame) -> None:
    """Everything keeps moving, so that nothing burns in."""
    step = timing.beat(frame.now, 0, frames.ATTRACT_FRAME)
    sway = abs(step % 16 - 8) - 4
    name_y, parade_y = ((2, 30), (33, 7))[step // 24 % 2]
    frame.text(NAME, MIDDLE + 7 * sway, name_y, "centre", size=2)
    parade(frame, parade_y, step % 6)
    frame.text(frame.words("oled.wake"), MIDDLE - 3 * sway, 55, "centre")
