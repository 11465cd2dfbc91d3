"""What lies over any screen: the bottom line, a fault's notice, a refusal, a lesson."""

from hopbox.engine.events import Lesson, Refused
from hopbox.render import frames, labels, speech, timing
from hopbox.render.oled import font
from hopbox.render.oled.canvas import BODY, HEIGHT, HINT_Y, MIDDLE, WIDTH, keys_width
from hopbox.render.oled.frame import Frame, draw_event, draw_screen

QUIET_NOTICES = 3  # the top of the screen is left alone for this many notices' time


def bottom_line(frame: Frame) -> None:
    """What the next press does, and as many badges as fit beside it."""
    if not frame.hint:
        return
    frame.box(0, BODY, WIDTH, HEIGHT - BODY, 0)
    right = WIDTH
    warning = [("warning", "")] if frame.scene.faults else []
    muted = [] if frame.scene.volume else [("muted", "")]
    for mark, text in warning + frame.badges + muted:
        mark_width = font.mark(mark).width + 1 if mark else 0
        width = mark_width + font.width(text) - (not text)
        if right - width - 3 >= keys_width(frame.hint):
            if mark:
                frame.mark(mark, right - width, HINT_Y)
            frame.text(text, right, HINT_Y, "right")
            right -= width + 3
    frame.keys(frame.hint, HINT_Y, 0, right)


def notice(frame: Frame) -> None:
    """Each fault in turn along the top: all the time at home, and now and then elsewhere."""
    scene = frame.scene
    if scene.screen.racing or scene.screen.faults_shown == "never":
        return
    lines = []
    for fault in scene.faults:
        lines.append(labels.fault(frame.words, fault))
        if fault.kind == "settings" and fault.detail:
            lines.append(fault.detail)
    if not lines:
        return
    quiet = 0 if scene.screen.faults_shown == "always" else QUIET_NOTICES
    turn = timing.beat(frame.now, 0, frames.NOTICE_SECONDS) % (len(lines) + quiet)
    if turn < len(lines):
        frame.box(0, 0, WIDTH, 11, 0)
        if font.width(lines[turn]) <= WIDTH - 12:
            frame.mark("warning", 2, 1)
            frame.text(lines[turn], MIDDLE + 5, 1, "centre")
        else:
            frame.text(lines[turn], MIDDLE, 1, "centre")
        frame.highlight(0, 0, WIDTH, 10)


@draw_event.register
def _lesson(event: Lesson, frame: Frame, step: int) -> None:
    """The sentence being spoken, so that a box with no speaker can teach too."""
    lines = speech.calls(frame.scene)
    said = sum(line.at <= step * frames.CAPTION_FRAME for line in lines)
    frame.paragraph(lines[said - 1].text, 0, 0, WIDTH, BODY - 5)
    frame.dots(0, BODY - 3, WIDTH, 1)
    frame.box(0, BODY - 4, WIDTH * said // len(lines), 3)


@draw_event.register
def _refused(event: Refused, frame: Frame, step: int) -> None:
    draw_screen(frame.scene.screen, frame)
    if not frame.scene.screen.racing:
        frame.box(0, 0, WIDTH, BODY, 0)
        frame.outline(0, 2, WIDTH, BODY - 5)
        frame.disc(4, 14, 24)
        frame.text("!", 16, 19, "centre", size=2, ink=0)
        frame.paragraph(labels.refusal(frame.words, event.reason), 31, 4, WIDTH - 34, BODY - 10)
