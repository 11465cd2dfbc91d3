"""Any menu."""

from hopbox.engine.events import Item, MenuPage
from hopbox.render import labels, pictures
from hopbox.render.oled.canvas import MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_screen

MOST_LINES = 4
PICTURE = 12  # half the size that the icons are drawn for, so their strokes stay sharp


@draw_screen.register
def _menu(screen: MenuPage, frame: Frame) -> None:
    title = labels.known(frame.words, "title", screen.title)
    if screen.resumes_from is not None:
        title = frame.words(f"oled.paused-{screen.unit}", number=screen.resumes_from)
    pages = f"{screen.page}/{screen.pages}" if screen.pages > 1 else ""
    frame.text(title, 0, 1, room=WIDTH - frame.text(pages, WIDTH, 1, "right") - 4 * bool(pages))
    question = {item.label for item in screen.items} == {"yes", "no"}
    animals = all(item.player and item.player.key for item in screen.items)
    for place, item in enumerate(screen.items):
        if question:
            area = (place * MIDDLE, 10, MIDDLE, 43)
            _answer(item, area[0], frame)
        elif animals or len(screen.items) > MOST_LINES:
            area = (place % 3 * 43, 12 + place // 3 * 21, 42, 20)
            _cell(screen, item, *area[:2], frame)
        else:
            area = (0, 10 + place * 11, WIDTH, 11)
            _line(screen, item, 12 + place * 11, frame)
        if item.key == screen.pointed:
            frame.highlight(*area)


def _line(screen: MenuPage, item: Item, y: int, frame: Frame) -> None:
    x = frame.key(str(item.key), 0, y) + 1
    if item.player:
        frame.face(item.player, x, y - 3, PICTURE)
    elif icon := labels.picture(item):
        frame.icon(icon, x, y - 3, PICTURE)
    x += PICTURE + 1
    value = frame.text(labels.value(frame.words, screen, item), WIDTH, y, "right")
    label = frame.name(item.player) if item.player else labels.line(frame.words, item)
    frame.text(label, x, y, room=WIDTH - x - (value + 4 if value else 0))


def _answer(item: Item, x: int, frame: Frame) -> None:
    frame.icon(pictures.MENU[item.label], x + 16, 10, 32)
    used = frame.key(str(item.key), x + 19, 43)
    frame.text(labels.line(frame.words, item), x + 22 + used, 43)


def _cell(screen: MenuPage, item: Item, x: int, y: int, frame: Frame) -> None:
    if item.player is not None:
        frame.face(item.player, x + 1, y, 20)
    frame.key(str(item.key), x + 23, y + 2)
    if item.value is True:
        frame.mark("tick", x + 24, y + 12)
        frame.highlight(x, y, 22, 20)
    elif item.value is not False:
        frame.text(labels.value(frame.words, screen, item), x + 23, y + 12, room=19)
