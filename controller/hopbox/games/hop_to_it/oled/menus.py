"""The tour of the pictures, and the editor that fixes a score."""

from hopbox.gamekit.oled import BODY, MIDDLE, WIDTH, Frame, draw_screen, font
from hopbox.games.hop_to_it.oled.row import thing
from hopbox.games.hop_to_it.pictures import TOKENS
from hopbox.games.hop_to_it.scene import Picture, ScoreFix


@draw_screen.register
def _picture(screen: Picture, frame: Frame) -> None:
    frame.icon(thing(screen.token, frame).icon, 0, 6, 40)
    frame.paragraph(thing(screen.token, frame).name, 42, 8, WIDTH - 42, BODY - 16, size=2)
    count = f"{screen.token}/{len(TOKENS)}"
    frame.text(count, WIDTH - font.width(count), 0)


@draw_screen.register
def _score_fix(screen: ScoreFix, frame: Frame) -> None:
    frame.text(frame.name(screen.player), MIDDLE, 1, "centre")
    frame.face(screen.player, 10, 11, 32)
    for score in screen.scores[screen.turn : screen.turn + 1]:
        frame.text(str(score), 88, 12, "centre", size=4)
        turn = frame.words("oled.turn", turn=screen.turn + 1, turns=len(screen.scores))
        frame.text(turn, 88, 44, "centre")
