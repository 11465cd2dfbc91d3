"""The box's own Wi-Fi: the wait while it starts, and the code that joins it."""

from hopbox.panel.wifi import WifiCode, WifiStarting
from hopbox.render.oled import icons
from hopbox.render.oled.canvas import BODY, WIDTH
from hopbox.render.oled.codes import BESIDE, ROOM_BESIDE, draw_code
from hopbox.render.oled.frame import Frame, draw_screen

_LETTERS_IN_A_LINE = 6


@draw_screen.register
def _starting(screen: WifiStarting, frame: Frame) -> None:
    frame.icon(icons.WIFI, 2, 10, 32)
    frame.paragraph(frame.words("oled.wifi-starting"), 38, 0, WIDTH - 38, BODY)


@draw_screen.register
def _code(screen: WifiCode, frame: Frame) -> None:
    if frame.invitation is None:
        frame.paragraph(frame.words("refused.no-wifi"), 0, 0, WIDTH, BODY)
        return
    name, password = frame.invitation
    draw_code(frame, f"WIFI:T:WPA;S:{name};P:{password};;", "oled.wifi")
    frame.text(name, BESIDE, 11, "centre", room=ROOM_BESIDE + 2)
    # The password too, for a TV or a laptop.
    for row, start in enumerate(range(0, len(password), _LETTERS_IN_A_LINE)):
        line = password[start : start + _LETTERS_IN_A_LINE]
        frame.text(line, BESIDE, 26 + 10 * row, "centre")
    frame.highlight(BESIDE - 24, 23, 48, 24)
