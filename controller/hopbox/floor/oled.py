"""A cue, and the passports, on the OLED."""

from collections.abc import Collection

from hopbox.engine.scene import Player
from hopbox.floor.scene import Blank, Cue, Named, PassportShown, Stamped, Text
from hopbox.render import pictures, timing
from hopbox.render.oled import edges, font
from hopbox.render.oled.canvas import BODY, HINT_Y, MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_glance, draw_screen
from hopbox.render.speech.names import both
from hopbox.themes.theme import Thing

PICTURE = 40
IN_A_ROW = 7
SMALL = 12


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


@draw_glance.register
def _stamped(event: Stamped, frame: Frame) -> None:
    """In place of the hint, so the call and its clocks stay in sight."""
    frame.hint = " "
    edges.bottom_line(frame)
    frame.face(event.player, 2, BODY - 1, SMALL)
    frame.icon(pictures.STAMP, 16, BODY - 1, SMALL)
    frame.island(event.island, 30, BODY - 1, SMALL)
    frame.text(frame.name(event.player), 45, HINT_Y, room=40)


@draw_glance.register
def _passport(event: PassportShown, frame: Frame) -> None:
    """The pictures that are left are the islands to go to, as on the floor. One stands out."""
    if frame.step is not None:
        return  # A roll is on show.
    frame.box(0, 0, WIDTH, BODY, 0)
    heading = shown(event.heading or event.player, frame)
    wraps = font.width(heading) > WIDTH
    frame.text(frame.name(event.player) if wraps else heading, MIDDLE, 1, "centre")
    frame.face(event.player, 0, 20, 24)
    for place, island in enumerate(event.islands[:10]):
        x, y = 27 + place % 5 * 20, 12 + place // 5 * 20
        if island in event.needs:
            frame.island(island, x + 2, y + 2, 16)
        else:
            frame.mark("tick", x + 7, y + 7)
        if island == event.named:
            frame.highlight(x, y, 20, 20)


def draw_shared(stamps: Collection[int], frame: Frame) -> None:
    """The room's one passport, with the stamped islands lit."""
    for island in range(1, 11):
        x, y = 1 + (island - 1) % 5 * 25, 1 + (island - 1) // 5 * 26
        frame.island(island, x + 4, y + 4, 16)
        if island in stamps:
            frame.highlight(x, y, 24, 24)


def stamp_grid(
    stamps: Collection[int], x: int, y: int, width: int, height: int, frame: Frame
) -> None:
    """Five by two, each cell so wide and high: a block for a stamp and a dot for a gap."""
    for island in range(1, 11):
        left, top = x + (island - 1) % 5 * (width + 1), y + (island - 1) // 5 * (height + 1)
        if island in stamps:
            (frame.tile if height > 3 else frame.box)(left, top, width, height)
        else:
            frame.box(left + width // 2, top + height // 2, 1, 1)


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
