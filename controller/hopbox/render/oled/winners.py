"""The winner, and then the standings."""

from hopbox.engine.events import Winners
from hopbox.render import pictures, timing
from hopbox.render.oled import font, icons
from hopbox.render.oled.canvas import BODY, WIDTH
from hopbox.render.oled.frame import Frame, draw_screen

CONFETTI = 36
PODIUM = 6


@draw_screen.register
def _winners(screen: Winners, frame: Frame) -> None:
    party = frame.step is not None and timing.just_won(frame.scene)
    step = (frame.step or 0) if party else 0
    if not party and len(screen.standings) > 1 and frame.page % 2:
        _standings(screen, frame)
        return
    lift = (0, 3, 4, 2)[step % 4]
    if screen.best is not None:
        _alone(screen, frame, lift)
    elif screen.together and (screen.winners or not screen.standings):
        frame.poster(pictures.TROPHY, frame.words("oled.all-win"), lift=lift)
    elif not screen.winners:
        heading = frame.words("oled.no-score" if screen.standings else "oled.champion")
        frame.poster(icons.BACK if screen.standings else pictures.TROPHY, heading, lift=lift)
    elif len(screen.winners) == 1:
        _one(screen, frame, lift)
    else:
        _several(screen, frame, step)
    scored = screen.winners or not screen.standings
    if party and scored and (screen.best is None or screen.new_best):
        _confetti(frame, step)


def _one(screen: Winners, frame: Frame, lift: int) -> None:
    winner = screen.winners[0]
    pictured = winner.key or winner.animal
    if not pictured:
        frame.paragraph(frame.name(winner), 0, 3, WIDTH, 20, size=2)
        frame.icon(pictures.TROPHY, 6, 28 - lift, 24)
    else:
        frame.face(winner, 0, 12 - lift, 40)
        frame.paragraph(frame.name(winner), 42, 3, WIDTH - 42, 20, size=2)
    frame.text(frame.words("oled.wins"), 72 if pictured else 64, 31, "centre", size=2, room=60)
    frame.icon(pictures.TROPHY, 104 if pictured else 98, 28 - lift, 24)


def _several(screen: Winners, frame: Frame, step: int) -> None:
    frame.icon(pictures.TROPHY, 0, 0, 24)
    frame.text(frame.words("oled.winners", count=len(screen.winners)), 76, 4, "centre", size=2)
    if all(player.key for player in screen.winners):
        size = 24 if len(screen.winners) < 6 else 20
        x = (WIDTH - (size + 1) * len(screen.winners)) // 2
        for place, player in enumerate(screen.winners):
            frame.face(player, x + place * (size + 1), 28 - 3 * ((step + place) % 2), size)
    else:
        names = ", ".join(frame.name(player) for player in screen.winners[:30])
        frame.paragraph(names, 0, 25, WIDTH, 26)


def _alone(screen: Winners, frame: Frame, lift: int) -> None:
    if screen.new_best:
        frame.icon(pictures.TROPHY, 4, 8 - lift, 40)
    for standing in screen.standings[:1]:
        if not screen.new_best:
            frame.face(standing.player, 4, 8, 40)
        frame.text(str(standing.score), 88, 6, "centre", size=4)
    best = frame.words("oled.new-best" if screen.new_best else "oled.best", score=screen.best)
    frame.text(best, 88, 41, "centre")


def _standings(screen: Winners, frame: Frame) -> None:
    """A podium for animals, and a list for names."""
    best = screen.standings[:PODIUM]
    if all(standing.player.key for standing in best):
        pitch = 21 if len(best) > 4 else 28
        top = max(1, best[0].score)
        for place, standing in enumerate(best):
            x = (WIDTH - pitch * len(best)) // 2 + place * pitch
            height = 11 + 19 * standing.score // top
            frame.face(standing.player, x + pitch // 2 - 10, BODY - 22 - height, 20)
            frame.tile(x, BODY - 1 - height, pitch - 1, height)
            centre, y = x + pitch // 2, BODY + 1 - height
            size = 2 if height >= 18 and font.width(str(standing.score), 2) < pitch - 2 else 1
            frame.text(str(standing.score), centre, y, "centre", size=size, ink=0)
        return
    for row, standing in enumerate(best[:5]):
        y = 2 + row * 10
        if standing.player in screen.winners:
            frame.mark("star", 0, y)
        frame.text(frame.name(standing.player), 10, y, room=96)
        frame.text(str(standing.score), WIDTH, y, "right")


def _confetti(frame: Frame, step: int) -> None:
    """It falls behind the words and pictures, so that they stay easy to read."""
    for piece in range(CONFETTI):
        x = (piece * 47 + (step + piece) % 2) % (WIDTH - 2)
        y = (piece * piece * 7 + step * (3 + piece % 3)) % (BODY - 2)
        if frame.image.crop((x - 3, y - 3, x + 5, y + 5)).getbbox() is None:
            frame.box(x, y, 1 + piece % 2, 2)
