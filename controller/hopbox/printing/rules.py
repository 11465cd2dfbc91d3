"""The layout of a game's page of rules, whose words are the `kit.GAME.*` messages."""

from collections.abc import Sequence

from hopbox.common.icons import Icon
from hopbox.printing import colours
from hopbox.printing.colours import FAINT, INK, SEA, SUN, tint
from hopbox.printing.lettering import BOLD, REGULAR
from hopbox.printing.sheet import LEFT, WIDTH, Sheet

STEP = 25


def draw(sheet: Sheet, game: str, emblem: Icon, steps: Sequence[Icon]) -> None:
    def say(part: str) -> str:
        return sheet.words(f"kit.{game}.{part}")

    sheet.icon(LEFT + 11, 116, emblem, 21, SUN, INK)
    sheet.text(LEFT + 26, 120, sheet.words(f"preset.{game}"), 13, 160, left=True)
    sheet.text(LEFT + 26, 108, say("aim"), 4.6, 163, FAINT, REGULAR, left=True)
    for step, icon in enumerate(steps, 1):
        y, colour = 78 - step * STEP, colours.ISLANDS[step - 1]
        sheet.circle(LEFT + 10, y - 7, 9.5, tint(colour, 0.14))
        sheet.icon(LEFT + 10, y - 7, icon, 12.5, colour)
        sheet.text(LEFT + 24, y, f"{step}. {say(f'title{step}')}", 5.2, 165, colour, left=True)
        text = say(f"step{step}")
        sheet.paragraph(LEFT + 24, y - 3.6, text, 4.1, (WIDTH - 25, STEP - 8), left=True)
    for x, part, colour in ((-48.5, "more", SUN), (48.5, "box", SEA)):
        sheet.box(x, -99, (93, 58), tint(colour, 0.13))
        sheet.text(x - 42, -76.5, sheet.words(f"kit.rules.{part}"), 4.8, 84, INK, BOLD, left=True)
        sheet.paragraph(x - 42, -81, say(part), 4.3, (84, 45), left=True)
