"""The self-test's screens."""

from hopbox.panel.self_test import SelfTest
from hopbox.render import pictures
from hopbox.render.oled import icons
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_screen

STAGES = ("markers", "keys", "hourglass", "die", "sound")
BIG_KEYS = {"undo": 4, "stop": 45, "go": 86}  # and where each is drawn


@draw_screen.register
def _self_test(screen: SelfTest, frame: Frame) -> None:
    if screen.cards:
        frame.badges.append(("tick", frame.words("test.card")))
    if screen.stage == "done":
        _results(screen, frame)
        return
    frame.text(frame.words(f"test.{screen.stage}"), 0, 1)
    frame.text(f"{STAGES.index(screen.stage) + 1}/{len(STAGES)}", WIDTH, 1, "right")
    if screen.stage == "markers":
        _marker(screen.marker, frame)
    elif screen.stage == "keys":
        _keys(screen.pressed, frame)
    else:
        ask = f"test.do-{screen.stage}"
        if screen.stage == "die":
            frame.die(screen.face or 0, 2, 15, 32)
            if screen.face is None:
                frame.text("?", 18, 24, "centre", size=2, ink=0)
                ask = "test.no-die" if screen.no_die else ask
            else:
                ask = "test.face"
        else:
            frame.icon(icons.SPEAKER if screen.stage == "sound" else pictures.HOURGLASS, 2, 15, 32)
        frame.paragraph(frame.words(ask), 40, 11, WIDTH - 40, BODY - 13)


def _marker(marker: int, frame: Frame) -> None:
    if marker > 10:
        frame.icon(pictures.AIRPORT, 0, 15, 24)
        frame.text(frame.words("oled.skip", turns=14 - marker), 28, 20, size=2)
    elif marker:
        frame.island(marker, 0, 15, 24)
        frame.text(frame.island_name(marker), 28, 20, size=2)
        frame.text(str(marker), MIDDLE, 1, "centre")
    frame.text(frame.words("test.do-markers"), MIDDLE, 43, "centre")


def _keys(pressed: tuple[str, ...], frame: Frame) -> None:
    for key in range(1, 7):
        frame.animal(key, key * 21 - 20, 13, 20)
        if str(key) in pressed:
            frame.highlight(key * 21 - 20, 12, 20, 22)
    for name, x in BIG_KEYS.items():
        frame.text(name.upper(), x + 19, 40, "centre")
        if name in pressed:
            frame.highlight(x, 37, 38, 13)


def _results(screen: SelfTest, frame: Frame) -> None:
    frame.mark("tick" if screen.passed else "cross", 4, 18, size=4)
    frame.text(frame.words("test.done"), 0, 1, room=44)
    for row, stage in enumerate(STAGES):
        y = 2 + row * 10
        if stage in screen.skipped and stage not in screen.failed:
            frame.text("?", 51, y)
        elif stage == "die" and screen.no_die and stage not in screen.failed:
            frame.text("-", 51, y)
        else:
            frame.mark("cross" if stage in screen.failed else "tick", 50, y + 1)
        frame.text(frame.words(f"test.{stage}"), 61, y)
        if stage in (*screen.failed, *screen.skipped):
            frame.highlight(48, y - 1, WIDTH - 48, 10)
