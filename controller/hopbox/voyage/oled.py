"""A voyage's last screen."""

from hopbox.render.oled.frame import Frame, draw_screen
from hopbox.voyage.scene import Landed


@draw_screen.register
def _landed(screen: Landed, frame: Frame) -> None:
    frame.poster(screen.picture, frame.words("page.landed"))
