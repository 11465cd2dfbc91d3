"""Setting up the die."""

from hopbox.panel.die_set_up import DieSetUp
from hopbox.render.oled.canvas import BODY, WIDTH
from hopbox.render.oled.frame import Frame, draw_screen


@draw_screen.register
def _set_up(screen: DieSetUp, frame: Frame) -> None:
    frame.die(6 if screen.stage == "ready" else 0, 2, 10, 32)
    if screen.stage != "ready":
        frame.text("..." if screen.stage == "working" else "?", 18, 19, "centre", size=2, ink=0)
    frame.paragraph(frame.words(f"oled.die-{screen.stage}"), 38, 0, WIDTH - 38, BODY)
