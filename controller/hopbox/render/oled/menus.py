"""Any menu."""

from hopbox.engine.events import Item, MenuPage
from hopbox.render import labels
from hopbox.render.oled.canvas import WIDTH
from hopbox.render.oled.frame import Frame, draw_screen

MOST_LINES = 4


@draw_screen.register
def _menu(screen: MenuPage, frame: Frame) -> None:
    title = labels.known(frame.words, "title", screen.title)
    if screen.resumes_from is not None:
        title = frame.words(f"oled.paused-{screen.unit}", number=screen.resumes_from)
    pages = f"{screen.page}/{screen.pages}" if screen.pages > 1 else ""
    frame.text(title, 0, 1, room=WIDTH - frame.text(pages, WIDTH, 1, "right") - 4 * bool(pages))
    frame.dots(0, 10, WIDTH, 1)
    animals = all(item.player and item.player.key for item in screen.items)
    for place, item in enumerate(screen.items):
        if animals or len(screen.items) > MOST_LINES:
            _cell(screen, item, place % 3 * 43, 12 + place // 3 * 21, frame)
        else:
            _line(screen, item, 13 + place * 10, frame)


def _line(screen: MenuPage, item: Item, y: int, frame: Frame) -> None:
    x = frame.key(str(item.key), 0, y) + 3
    value = frame.text(labels.value(frame.words, screen, item), WIDTH, y, "right")
    label = frame.name(item.player) if item.player else labels.line(frame.words, item)
    frame.text(label, x, y, room=WIDTH - x - (value + 5 if value else 0))


def _cell(screen: MenuPage, item: Item, x: int, y: int, frame: Frame) -> None:
    if item.player is not None:
        frame.face(item.player, x + 1, y, 20)
    frame.key(str(item.key), x + 23, y + 2)
    if item.value is True:
        frame.mark("tick", x + 24, y + 12)
        frame.highlight(x, y, 22, 20)
    elif item.value is not False:
        frame.text(labels.value(frame.words, screen, item), x + 23, y + 12, room=19)
