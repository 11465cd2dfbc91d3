"""The self-test's screens."""

from hopbox.render import pictures
from hopbox.render.oled import icons
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.view import View, draw_screen
from hopbox.scene.panel import SelfTest

STAGES = ("markers", "keys", "hourglass", "die", "sound")
BIG_KEYS = {"undo": 4, "stop": 45, "go": 86}  # and where each is drawn


@draw_screen.register
def _self_test(screen: SelfTest, view: View) -> None:
    if screen.stage == "done":
        _results(screen, view)
        return
    view.text(view.words(f"test.{screen.stage}"), 0, 1)
    view.text(f"{STAGES.index(screen.stage) + 1}/{len(STAGES)}", WIDTH, 1, "right")
    if screen.stage == "markers":
        _marker(screen.marker, view)
    elif screen.stage == "keys":
        _keys(screen.pressed, view)
    else:
        ask = f"test.do-{screen.stage}"
        if screen.stage == "die":
            view.die(screen.face or 0, 2, 15, 32)
            if screen.face is None:
                view.text("?", 18, 24, "centre", size=2, ink=0)
                ask = "test.no-die" if "die" in screen.failed else ask
            else:
                ask = "test.face"
        else:
            view.icon(icons.SPEAKER if screen.stage == "sound" else pictures.HOURGLASS, 2, 15, 32)
        view.paragraph(view.words(ask), 40, 11, WIDTH - 40, BODY - 13)


def _marker(marker: int, view: View) -> None:
    if marker > 10:
        view.icon(pictures.AIRPORT, 0, 15, 24)
        view.text(view.words("oled.skip", turns=14 - marker), 28, 20, size=2)
    elif marker:
        view.island(marker, 0, 15, 24)
        view.text(view.island_name(marker), 28, 20, size=2)
        view.text(str(marker), MIDDLE, 1, "centre")
    view.text(view.words("test.do-markers"), MIDDLE, 43, "centre")


def _keys(pressed: tuple[str, ...], view: View) -> None:
    for key in range(1, 7):
        view.animal(key, key * 21 - 20, 13, 20)
        if str(key) in pressed:
            view.highlight(key * 21 - 20, 12, 20, 22)
    for name, x in BIG_KEYS.items():
        view.text(name.upper(), x + 19, 40, "centre")
        if name in pressed:
            view.highlight(x, 37, 38, 13)


def _results(screen: SelfTest, view: View) -> None:
    view.mark("cross" if screen.failed else "tick", 4, 18, size=4)
    view.text(view.words("test.done"), 0, 1, room=44)
    for row, stage in enumerate(STAGES):
        y = 2 + row * 10
        view.mark("cross" if stage in screen.failed else "tick", 50, y + 1)
        view.text(view.words(f"test.{stage}"), 61, y)
        if stage in screen.failed:
            view.highlight(48, y - 1, WIDTH - 48, 10)
