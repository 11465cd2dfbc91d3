"""Hop to It: the row, the discs and the sand."""

from hopbox.render import pictures, timing
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.view import View, draw_screen
from hopbox.scene.hop_to_it import Lifted, Row

TOKEN = 24
ROW_Y = 25


@draw_screen.register
def _row(screen: Row, view: View) -> None:
    if screen.phase == "verdict":
        _verdict(screen, view)
    elif screen.phase == "studying":
        _studying(screen, view)
    elif screen.way == "alone":
        _choices(screen, view)
    elif screen.way == "tokens":
        view.face(screen.current, 4, 3, 32)
        view.text(str(screen.score), MIDDLE + 2, 5, "centre", size=4)
        view.icon(pictures.HOURGLASS, 98, 0, 24)
        view.text(str(_seconds(view)), 110, 25, "centre", size=2)
        view.bar(_sand(view), 0, 42, WIDTH, 9)
    else:
        view.face(screen.current, 0, 0, 20)
        view.text(str(screen.score), 23, 3, size=2)
        view.mark("sand", 53, 7)
        view.bar(_sand(view), 60, 5, 51, 11)
        view.text(str(_seconds(view)), WIDTH, 7, "right")
        _places(screen, view)


def _seconds(view: View) -> int:
    return timing.left(view.scene.countdown, view.now) if view.scene.countdown else 0


def _sand(view: View) -> float:
    return _seconds(view) / view.scene.countdown.seconds if view.scene.countdown else 0.0


def _studying(screen: Row, view: View) -> None:
    view.face(screen.current, 0, 0, 20)
    view.text(view.name(screen.current), 24, 2, room=62)
    if screen.best is not None:
        note = view.words("oled.best", score=screen.best)
    elif screen.rounds > 1:
        note = view.words("oled.round", round=screen.round, rounds=screen.rounds)
    else:
        note = view.words("oled.remember")
    view.text(note, 24, 12)
    for line in screen.board:
        if line.player.id == screen.current.id:
            width = view.text(str(line.seconds), WIDTH, 2, "right")
            view.mark("sand", WIDTH - width - 7, 2)
            if line.scores:
                width = view.text(str(line.total), WIDTH, 12, "right")
                view.mark("star", WIDTH - width - 9, 12)
    if screen.way == "tokens":
        view.paragraph(view.words("oled.lay-out", discs=screen.discs), 0, 24, WIDTH, 26)
    else:
        _places(screen, view)


def _places(screen: Row, view: View) -> None:
    """The picture last lifted, the discs, and the picture that the next disc will cover."""
    pitch = WIDTH // (screen.discs + 2)
    margin = (WIDTH - pitch * (screen.discs + 2) + pitch - TOKEN) // 2
    hopping = isinstance(view.scene.moment.event, Lifted) and view.step is not None
    # Near the end of the row the lifted disc has nowhere to land.
    landing = screen.covered[-1] if hopping and len(screen.covered) == screen.discs else None
    for slot in range(screen.discs + 2):
        place, x = screen.lifted - 1 + slot, margin + slot * pitch
        if not 0 <= place < len(screen.tokens):
            continue
        token = screen.tokens[place]
        if place in screen.covered:
            if place != landing:
                view.disc(x + 1, ROW_Y + 1, TOKEN - 2)
            if place == screen.covered[0]:
                view.text("?", x + TOKEN // 2, ROW_Y + 5, "centre", size=2, ink=0)
        elif token is not None:
            view.token(token, x, ROW_Y, TOKEN)
        if screen.phase == "studying" and slot <= screen.discs:
            view.box(x + 2, ROW_Y + TOKEN + 1, TOKEN - 4, 2)
    if landing is not None:
        step = (view.step or 0) + 1
        x, y = margin + screen.discs * pitch * (step + 1) // 4, ROW_Y - (14, 12, 4)[step - 1]
        view.disc(x, y, TOKEN, 0)
        view.disc(x + 1, y + 1, TOKEN - 2)


def _choices(screen: Row, view: View) -> None:
    for place, token in enumerate(screen.choices):
        x, y = place % 3 * 33, place // 3 * 26
        view.token(token, x + 7, y + 1, TOKEN)
        view.text(str(place + 1), x + 3, y + 1, "centre")
    view.frame(100, 0, 28, 36)
    view.text(view.words("oled.next"), 114, 2, "centre", room=26)
    for coming in screen.tokens[screen.lifted + screen.discs :][:1]:
        if coming is not None:
            view.token(coming, 102, 11, TOKEN)
    view.text(str(screen.score), 114, 38, "centre", size=2)
    view.badges.append(("sand", str(_seconds(view))))


def _verdict(screen: Row, view: View) -> None:
    token = screen.tokens[screen.lifted - 1] if screen.lifted else None
    if screen.right is None and screen.score == screen.lifted:  # no answer in doubt, none wrong
        view.face(screen.current, 18, 6, 40)
        view.text(str(screen.score), 90, 12, "centre", size=4)
        return
    title = "oled.it-was" if screen.right is None else "oled.was-it-right"
    view.text(view.words(title), 23 if screen.right is None else MIDDLE, 1, "centre")
    if token is None:
        view.face(screen.current, 7, 11, 32)
    else:
        view.token(token, 7, 11, 32)
        view.text(view.words(f"token.{token}"), 23, BODY - 9, "centre")
    view.text(str(screen.score), 106, 17, "centre", size=4, room=44)
    if screen.right is None:
        view.face(screen.current, 58, 19, 24)
    else:
        for key, mark, y in (1, "tick", 12), (2, "cross", 33):
            view.text(str(key), 54, y + 6, "centre")
            view.mark(mark, 61, y + 3, size=2)
            if screen.right == (key == 1):
                view.highlight(48, y, 31, 19)
