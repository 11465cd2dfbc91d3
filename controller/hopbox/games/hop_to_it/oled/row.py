"""Hop to It: the row, the discs and the sand."""

from hopbox.gamekit import Thing
from hopbox.gamekit.oled import BODY, MIDDLE, WIDTH, Frame, draw_screen, pictures, timing
from hopbox.games.hop_to_it import pictures as tokens
from hopbox.games.hop_to_it.scene import Lifted, Row

TOKEN = 24
ROW_Y = 25


@draw_screen.register
def _row(screen: Row, frame: Frame) -> None:
    if screen.counting:
        frame.text(frame.words("oled.how-many"), MIDDLE, 1, "centre")
        frame.face(screen.current, 22, 15, 32)
        frame.text(str(screen.score), 88, 17, "centre", size=4)
    elif screen.phase == "verdict":
        _verdict(screen, frame)
    elif screen.phase == "studying":
        _studying(screen, frame)
    elif screen.way == "alone":
        _choices(screen, frame)
    elif screen.way == "tokens":
        frame.face(screen.current, 4, 3, 32)
        frame.text(str(screen.score), MIDDLE + 2, 5, "centre", size=4)
        frame.icon(pictures.HOURGLASS, 98, 0, 24)
        frame.text(str(_seconds(frame)), 110, 25, "centre", size=2)
        frame.bar(_sand(frame), 0, 42, WIDTH, 9)
    else:
        frame.face(screen.current, 0, 0, 20)
        frame.text(str(screen.score), 23, 3, size=2)
        frame.mark("sand", 53, 7)
        frame.bar(_sand(frame), 60, 5, 51, 11)
        frame.text(str(_seconds(frame)), WIDTH, 7, "right")
        _places(screen, frame)


def thing(number: int, frame: Frame) -> Thing:
    return tokens.token(frame.scene.theme, number, frame.words)


def _seconds(frame: Frame) -> int:
    return timing.left(frame.scene.countdown, frame.now) if frame.scene.countdown else 0


def _sand(frame: Frame) -> float:
    return _seconds(frame) / frame.scene.countdown.seconds if frame.scene.countdown else 0.0


def _studying(screen: Row, frame: Frame) -> None:
    frame.face(screen.current, 0, 0, 20)
    frame.text(frame.name(screen.current), 24, 2, room=62)
    if screen.best is not None:
        note = frame.words("oled.best", score=screen.best)
    elif screen.rounds > 1:
        note = frame.words("oled.round", round=screen.round, rounds=screen.rounds)
    else:
        note = frame.words("oled.remember")
    frame.text(note, 24, 12)
    for line in screen.board:
        if line.player.id == screen.current.id:
            width = frame.text(str(line.seconds), WIDTH, 2, "right")
            frame.mark("sand", WIDTH - width - 7, 2)
            if line.scores:
                width = frame.text(str(line.total), WIDTH, 12, "right")
                frame.mark("star", WIDTH - width - 9, 12)
    if screen.way == "tokens":
        frame.paragraph(frame.words("oled.lay-out", discs=screen.discs), 0, 24, WIDTH, 26)
    else:
        _places(screen, frame)


def _places(screen: Row, frame: Frame) -> None:
    """The picture last lifted, the discs, and the picture that the next disc will cover."""
    pitch = WIDTH // (screen.discs + 2)
    margin = (WIDTH - pitch * (screen.discs + 2) + pitch - TOKEN) // 2
    hopping = isinstance(frame.scene.moment.event, Lifted) and frame.step is not None
    # Near the end of the row the lifted disc has nowhere to land.
    landing = screen.covered[-1] if hopping and len(screen.covered) == screen.discs else None
    for slot in range(screen.discs + 2):
        place, x = screen.lifted - 1 + slot, margin + slot * pitch
        if not 0 <= place < len(screen.tokens):
            continue
        token = screen.tokens[place]
        if place in screen.covered:
            if place != landing:
                frame.disc(x + 1, ROW_Y + 1, TOKEN - 2)
            if place == screen.covered[0]:
                frame.text("?", x + TOKEN // 2, ROW_Y + 5, "centre", size=2, ink=0)
        elif token is not None:
            frame.icon(thing(token, frame).icon, x, ROW_Y, TOKEN)
        if screen.phase == "studying" and slot <= screen.discs:
            frame.box(x + 2, ROW_Y + TOKEN + 1, TOKEN - 4, 2)
    if landing is not None:
        step = (frame.step or 0) + 1
        x, y = margin + screen.discs * pitch * (step + 1) // 4, ROW_Y - (14, 12, 4)[step - 1]
        frame.disc(x, y, TOKEN, 0)
        frame.disc(x + 1, y + 1, TOKEN - 2)


def _choices(screen: Row, frame: Frame) -> None:
    for place, token in enumerate(screen.choices):
        x, y = place % 3 * 33, place // 3 * 26
        frame.icon(thing(token, frame).icon, x + 7, y + 1, TOKEN)
        frame.text(str(place + 1), x + 3, y + 1, "centre")
    frame.outline(100, 0, 28, 36)
    frame.text(frame.words("oled.next"), 114, 2, "centre", room=26)
    for coming in screen.tokens[screen.lifted + screen.discs :][:1]:
        if coming is not None:
            frame.icon(thing(coming, frame).icon, 102, 11, TOKEN)
    frame.text(str(screen.score), 114, 38, "centre", size=2)
    frame.badges.append(("sand", str(_seconds(frame))))


def _verdict(screen: Row, frame: Frame) -> None:
    token = screen.tokens[screen.lifted - 1] if screen.lifted else None
    if screen.right is None and screen.score == screen.lifted:  # no answer in doubt, none wrong
        frame.face(screen.current, 18, 6, 40)
        frame.text(str(screen.score), 90, 12, "centre", size=4)
        return
    title = "oled.it-was" if screen.right is None else "oled.was-it-right"
    frame.text(frame.words(title), 23 if screen.right is None else MIDDLE, 1, "centre")
    if token is None:
        frame.face(screen.current, 7, 11, 32)
    else:
        frame.icon(thing(token, frame).icon, 7, 11, 32)
        frame.text(thing(token, frame).name, 23, BODY - 9, "centre")
    frame.text(str(screen.score), 106, 17, "centre", size=4, room=44)
    if screen.right is None:
        frame.face(screen.current, 58, 19, 24)
    else:
        for key, mark, y in (1, "tick", 12), (2, "cross", 33):
            frame.text(str(key), 54, y + 6, "centre")
            frame.mark(mark, 61, y + 3, size=2)
            if screen.right == (key == 1):
                frame.highlight(48, y, 31, 19)
