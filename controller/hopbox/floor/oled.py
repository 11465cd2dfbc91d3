"""A cue on the OLED."""

from hopbox.engine.scene import Player
from hopbox.floor.scene import Blank, Cue, Named, Text
from hopbox.render import timing
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_screen
from hopbox.render.speech.names import both
from hopbox.themes.theme import Thing

PICTURE = 40
IN_A_ROW = 7


@draw_screen.register
def _cue(screen: Cue, frame: Frame) -> None:
    add_clocks(frame)
    heading = shown(screen.heading, frame)
    if screen.row:
        frame.paragraph(heading, 0, 0, WIDTH, 20)
        # Of a long row, it is the part round the last place that is not hidden.
        known = len(screen.row) - screen.row.count(0)
        _row(screen.row[: max(IN_A_ROW, known + 1)][-IN_A_ROW:], frame)
        return
    height = BODY - 11 if screen.detail else BODY
    left = PICTURE + 3 if screen.picture else 0
    if screen.picture:
        frame.icon(screen.picture, 0, (height - PICTURE) // 2, PICTURE)
    frame.paragraph(heading, left, 0, WIDTH - left, height - 1, size=2)
    if screen.detail:
        frame.text(shown(screen.detail, frame), MIDDLE, BODY - 9, "centre")


def add_clocks(frame: Frame) -> None:
    """The seconds of a countdown, and the minutes that the game has left."""
    scene = frame.scene
    if scene.countdown is not None:
        frame.badges.append(("sand", str(timing.left(scene.countdown, frame.now))))
    if scene.time_limit is not None:
        frame.badges.append(("clock", f"{timing.left(scene.time_limit, frame.now, 60)}'"))


def _row(markers: tuple[int, ...], frame: Frame) -> None:
    size = 24 if len(markers) <= 5 else 16
    pitch = min(size + 6, WIDTH // len(markers))
    for place, marker in enumerate(markers):
        x = (WIDTH - pitch * len(markers) + pitch - size) // 2 + place * pitch
        y = 36 - size // 2
        if marker:
            frame.island(marker, x, y, size)
        else:
            frame.outline(x, y, size, size)
            frame.text("?", x + size // 2, 33, "centre")


def shown(blank: Blank, frame: Frame) -> str:
    match blank:
        case Text(key, values):
            filled = {n: v if isinstance(v, int) else shown(v, frame) for n, v in values.items()}
            return frame.words(key, variant=0, **filled)
        case Named(marker):
            return frame.island_name(marker)
        case Player():
            return frame.name(blank)
        case Thing():
            return blank.name
        case tuple():
            return both([shown(each, frame) for each in blank], frame.words)
    return str(blank)
