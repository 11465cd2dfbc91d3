"""Menus, and the invitation."""

from hopbox.render import labels
from hopbox.render.oled import font
from hopbox.render.oled.canvas import BODY, WIDTH
from hopbox.render.oled.codes import BESIDE, ROOM_BESIDE, draw_code
from hopbox.render.oled.frame import Frame, draw_screen
from hopbox.scene.panel import CardWanted, Invitation, Item, Menu

MOST_LINES = 4


@draw_screen.register
def _menu(screen: Menu, frame: Frame) -> None:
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


def _line(screen: Menu, item: Item, y: int, frame: Frame) -> None:
    x = frame.key(str(item.key), 0, y) + 3
    value = frame.text(labels.value(frame.words, screen, item), WIDTH, y, "right")
    label = frame.name(item.player) if item.player else labels.line(frame.words, item)
    frame.text(label, x, y, room=WIDTH - x - (value + 5 if value else 0))


def _cell(screen: Menu, item: Item, x: int, y: int, frame: Frame) -> None:
    if item.player is not None:
        frame.face(item.player, x + 1, y, 20)
    frame.key(str(item.key), x + 23, y + 2)
    if item.value is True:
        frame.mark("tick", x + 24, y + 12)
        frame.highlight(x, y, 22, 20)
    elif item.value is not False:
        frame.text(labels.value(frame.words, screen, item), x + 23, y + 12, room=19)


@draw_screen.register
def _card_wanted(screen: CardWanted, frame: Frame) -> None:
    frame.face(screen.player, 0, 6, 40)
    frame.paragraph(frame.name(screen.player), 42, 2, WIDTH - 42, 22, size=2)
    note = frame.words("oled.card-tied" if screen.tied else "oled.card-wanted")
    frame.paragraph(note, 42, 28, WIDTH - 42, 22)


@draw_screen.register
def _invitation(screen: Invitation, frame: Frame) -> None:
    if frame.invitation is None:
        frame.paragraph(frame.words("oled.no-pages"), 0, 0, WIDTH, BODY)
        return
    url, pin = frame.invitation
    if not url:  # No phone could reach the address, so there is no code.
        frame.paragraph(f"{frame.words('oled.pin')} {pin[:3]} {pin[3:]}", 0, 0, WIDTH, BODY, size=2)
        return
    draw_code(frame, f"{url}#{pin}", "oled.pin")
    frame.text(f"{pin[:3]} {pin[3:]}", BESIDE, 13, "centre")
    frame.highlight(BESIDE - 24, 10, 48, 13)
    # The address too, for a phone whose camera will not read the code.
    for row, line in enumerate(_folded(url.partition("://")[2], ROOM_BESIDE)[:3]):
        frame.text(line, BESIDE, 26 + 9 * row, "centre")


def _folded(address: str, room: int) -> list[str]:
    """The address in lines, broken after a dot or before a colon or slash where it can be."""
    lines = [""]
    for part in address.replace(".", ". ").replace(":", " :").replace("/", " /").split():
        if font.width(lines[-1] + part) > room and lines[-1]:
            lines.append("")
        lines[-1] += part
    return lines
