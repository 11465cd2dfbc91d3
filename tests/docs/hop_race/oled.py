"""The next racer, and how far they have come."""

from hopbox.gamekit.oled import Frame, draw_event, draw_screen, frames, timing

from .rules import FINISH
from .scene import Raced, Track


@draw_screen.register
def _track(screen: Track, frame: Frame) -> None:
    frame.face(screen.next_up, 4, 6, 40)
    frame.bar(screen.island / FINISH, 50, 20, 74, 12)


@draw_event.register
def _raced(event: Raced, frame: Frame, step: int) -> None:
    if step >= frames.frames_in(timing.roll_seconds(frame.scene)):
        draw_screen(frame.scene.screen, frame)
        return
    tumbling = step < frames.frames_in(timing.chase_seconds(frame.scene))
    frame.face(event.player, 14, 6, 40)
    frame.die(step % 6 + 1 if tumbling else event.face, 74, 9, 34)
