"""What lies over any screen: the bottom line, a fault's notice, a refusal, a lesson."""

from hopbox.render import frames, labels, speech, timing
from hopbox.render.oled import font
from hopbox.render.oled.canvas import BODY, HEIGHT, HINT_Y, MIDDLE, WIDTH, keys_width
from hopbox.render.oled.view import View, draw_event, draw_screen
from hopbox.scene.panel import Home, Invitation, Lesson, Refused

QUIET_NOTICES = 3  # the top of the screen is left alone for this many notices' time


def bottom_line(view: View) -> None:
    """What the next press does, and as many badges as fit beside it."""
    if not view.hint:
        return
    view.box(0, BODY, WIDTH, HEIGHT - BODY, 0)
    right = WIDTH
    warning = [("warning", "")] if view.scene.faults else []
    for mark, text in warning + view.badges:
        mark_width = font.mark(mark).width + 1 if mark else 0
        width = mark_width + font.width(text) - (not text)
        if right - width - 3 >= keys_width(view.hint):
            if mark:
                view.mark(mark, right - width, HINT_Y)
            view.text(text, right, HINT_Y, "right")
            right -= width + 3
    view.keys(view.hint, HINT_Y, 0, right)


def notice(view: View) -> None:
    """Each fault in turn along the top: all the time at home, and now and then elsewhere."""
    scene = view.scene
    if timing.racing(scene.screen) or isinstance(scene.screen, Invitation):
        return
    lines = []
    for fault in scene.faults:
        lines.append(labels.fault(view.words, fault))
        if fault.kind == "settings" and fault.detail:
            lines.append(fault.detail)
    if not lines:
        return
    quiet = 0 if isinstance(scene.screen, Home) else QUIET_NOTICES
    turn = timing.beat(view.now, 0, frames.NOTICE_SECONDS) % (len(lines) + quiet)
    if turn < len(lines):
        view.box(0, 0, WIDTH, 11, 0)
        if font.width(lines[turn]) <= WIDTH - 12:
            view.mark("warning", 2, 1)
            view.text(lines[turn], MIDDLE + 5, 1, "centre")
        else:
            view.text(lines[turn], MIDDLE, 1, "centre")
        view.highlight(0, 0, WIDTH, 10)


@draw_event.register
def _lesson(event: Lesson, view: View, step: int) -> None:
    """The sentence being spoken, so that a box with no speaker can teach too."""
    lines = speech.calls(view.scene)
    said = sum(line.at <= step * frames.CAPTION_FRAME for line in lines)
    view.paragraph(lines[said - 1].text, 0, 0, WIDTH, BODY - 5)
    view.dots(0, BODY - 3, WIDTH, 1)
    view.box(0, BODY - 4, WIDTH * said // len(lines), 3)


@draw_event.register
def _refused(event: Refused, view: View, step: int) -> None:
    draw_screen(view.scene.screen, view)
    if not timing.racing(view.scene.screen):
        view.box(0, 0, WIDTH, BODY, 0)
        view.frame(0, 2, WIDTH, BODY - 5)
        view.disc(4, 14, 24)
        view.text("!", 16, 19, "centre", size=2, ink=0)
        view.paragraph(labels.refusal(view.words, event.reason), 31, 4, WIDTH - 34, BODY - 10)
