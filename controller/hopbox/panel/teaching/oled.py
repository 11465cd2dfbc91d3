"""Teaching a control: the button that is asked for, over a row that fills as they are taught."""

from hopbox.panel.teaching import TO_TEACH, Learnt, Teach
from hopbox.render import pictures
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_event, draw_screen

_SLOT = 12
_ROW_LEFT = (WIDTH - _SLOT * len(TO_TEACH)) // 2 + 1


@draw_screen.register
def _teach(screen: Teach, frame: Frame) -> None:
    frame.text(frame.words("oled.teach-ask"), MIDDLE, 1, "centre")
    if screen.asked.isdigit():
        frame.animal(int(screen.asked), MIDDLE - 27, 11, 32)
        frame.text(screen.asked, MIDDLE + 13, 20, size=2)
    elif screen.asked == "hourglass":
        frame.icon(pictures.HOURGLASS, MIDDLE - 16, 11, 32)
    else:
        frame.tile(MIDDLE - 32, 14, 64, 26)
        frame.text(screen.asked.upper(), MIDDLE, 20, "centre", size=2, ink=0)
    for index, button in enumerate(TO_TEACH):
        x = _ROW_LEFT + index * _SLOT
        if button in screen.taught:
            frame.box(x, 45, _SLOT - 2, 5)
        elif button == screen.asked:
            frame.outline(x, 45, _SLOT - 2, 5)
        else:
            frame.box(x + 4, 47, 2, 1)


@draw_event.register
def _learnt(event: Learnt, frame: Frame, step: int) -> None:
    frame.mark("tick", 4, 14, size=4)
    frame.paragraph(
        frame.words("oled.teach-learnt", count=event.buttons), 40, 0, WIDTH - 40, BODY, 2
    )
