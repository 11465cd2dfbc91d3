"""Menus, the two editors, and the invitation."""

from functools import lru_cache

from PIL import Image

from hopbox.render import labels
from hopbox.render.oled import font
from hopbox.render.oled.canvas import BODY, HEIGHT, HINT_Y, MIDDLE, WIDTH
from hopbox.render.oled.view import View, draw_screen
from hopbox.scene.hop_to_it import Row
from hopbox.scene.panel import Invitation, Item, Menu, PassportFix, ScoreFix

MOST_LINES = 4
QUIET_ZONE = 2  # lit pixels around the QR code, at the least


@draw_screen.register
def _menu(screen: Menu, view: View) -> None:
    title = labels.known(view.words, "title", screen.title)
    if screen.resumes_from is not None:
        unit = "turn" if isinstance(view.scene.behind, Row) else "roll"
        title = view.words(f"oled.paused-{unit}", number=screen.resumes_from)
    pages = f"{screen.page}/{screen.pages}" if screen.pages > 1 else ""
    view.text(title, 0, 1, room=WIDTH - view.text(pages, WIDTH, 1, "right") - 4 * bool(pages))
    view.dots(0, 10, WIDTH, 1)
    animals = all(item.player and item.player.key for item in screen.items)
    for place, item in enumerate(screen.items):
        if animals or len(screen.items) > MOST_LINES:
            _cell(screen, item, place % 3 * 43, 12 + place // 3 * 21, view)
        else:
            _line(screen, item, 13 + place * 10, view)


def _line(screen: Menu, item: Item, y: int, view: View) -> None:
    x = view.key(str(item.key), 0, y) + 3
    value = view.text(labels.value(view.words, screen, item), WIDTH, y, "right")
    label = view.name(item.player) if item.player else labels.known(view.words, "menu", item.label)
    view.text(label, x, y, room=WIDTH - x - (value + 5 if value else 0))


def _cell(screen: Menu, item: Item, x: int, y: int, view: View) -> None:
    if item.player is not None:
        view.face(item.player, x + 1, y, 20)
    view.key(str(item.key), x + 23, y + 2)
    if item.value is True:
        view.mark("tick", x + 24, y + 12)
        view.highlight(x, y, 22, 20)
    elif item.value is not False:
        view.text(labels.value(view.words, screen, item), x + 23, y + 12, room=19)


@draw_screen.register
def _passport_fix(screen: PassportFix, view: View) -> None:
    """The ten islands, the stamped ones lit, with a frame for the cursor."""
    view.face(screen.player, 0, 14, 24)
    view.text(str(len(screen.stamps)), 12, 42, "centre")
    island = view.text(view.island_name(screen.island), WIDTH, 1, "right", room=70)
    view.text(view.name(screen.player), 0, 1, room=WIDTH - island - 6)
    for number in range(1, 11):
        x, y = 27 + (number - 1) % 5 * 20, 12 + (number - 1) // 5 * 20
        if number == screen.island:
            view.frame(x - 1, y - 1, 22, 22)
        view.island(number, x + 2, y + 2, 16)
        if number in screen.stamps:
            view.highlight(x + 1, y + 1, 18, 18)


@draw_screen.register
def _score_fix(screen: ScoreFix, view: View) -> None:
    view.text(view.name(screen.player), MIDDLE, 1, "centre")
    view.face(screen.player, 10, 11, 32)
    for score in screen.scores[screen.turn : screen.turn + 1]:
        view.text(str(score), 88, 12, "centre", size=4)
        turn = view.words("oled.turn", turn=screen.turn + 1, turns=len(screen.scores))
        view.text(turn, 88, 44, "centre")


@draw_screen.register
def _invitation(screen: Invitation, view: View) -> None:
    if view.invitation is None:
        view.paragraph(view.words("oled.no-pages"), 0, 0, WIDTH, BODY)
        return
    url, pin = view.invitation
    view.image.paste(_qr_code(f"{url}#{pin}"), (0, 0))
    centre, room = (HEIGHT + WIDTH) // 2 + 1, WIDTH - HEIGHT - 2
    view.text(view.words("oled.pin"), centre, 1, "centre")
    view.text(f"{pin[:3]} {pin[3:]}", centre, 13, "centre")
    view.highlight(centre - 24, 10, 48, 13)
    # The address too, for a phone whose camera will not read the code.
    for row, line in enumerate(_folded(url.partition("://")[2], room)[:3]):
        view.text(line, centre, 26 + 9 * row, "centre")
    view.keys(view.hint, HINT_Y, HEIGHT, WIDTH)
    view.hint = ""


def _folded(address: str, room: int) -> list[str]:
    """The address in lines, broken after a dot or before a colon or slash where it can be."""
    lines = [""]
    for part in address.replace(".", ". ").replace(":", " :").replace("/", " /").split():
        if font.width(lines[-1] + part) > room and lines[-1]:
            lines.append("")
        lines[-1] += part
    return lines


@lru_cache(maxsize=1)
def _qr_code(url: str) -> Image.Image:
    import segno  # 2 MiB, which a box that never shows an invitation need not spend

    modules = segno.make_qr(url, error="l").matrix
    scale = max(1, (HEIGHT - 2 * QUIET_ZONE) // len(modules))
    image = Image.new("1", (HEIGHT, HEIGHT), 255)
    corner = (HEIGHT - scale * len(modules)) // 2
    for row, line in enumerate(modules):
        for column, dark in enumerate(line):
            if dark:
                x, y = corner + column * scale, corner + row * scale
                image.paste(0, (x, y, x + scale, y + scale))
    return image
