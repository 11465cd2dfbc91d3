"""The layout of a game's rules, whose words are the `kit.GAME.*` messages."""

from collections.abc import Sequence
from functools import partial

from hopbox.common.icons import Icon
from hopbox.engine.game import Game
from hopbox.printing import colours
from hopbox.printing.atlas import Atlas
from hopbox.printing.colours import FAINT, INK, SEA, SUN, tint
from hopbox.printing.lettering import BOLD, REGULAR
from hopbox.printing.printed import Draw
from hopbox.printing.sheet import LEFT, WIDTH, Sheet

STEP = 25
SECTIONS_A_PAGE, SECTION = 3, 76

Section = tuple[Game, Sequence[Icon]]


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


def shared_pages(sections: Sequence[Section]) -> list[Draw]:
    return [
        partial(_shared_page, sections[first : first + SECTIONS_A_PAGE])
        for first in range(0, len(sections), SECTIONS_A_PAGE)
    ]


def _shared_page(sections: Sequence[Section], sheet: Sheet, places: Atlas) -> None:
    title = sheet.words("kit.rules.shared")
    with sheet.page(title):
        sheet.text(LEFT, 122, title, 10, WIDTH, left=True)
        sheet.paragraph(LEFT, 115, sheet.words("kit.rules.all"), 4.2, (WIDTH, 12), left=True)
        for place, (game, steps) in enumerate(sections):
            with sheet.at(0, 64 - place * SECTION):
                _section(sheet, game, steps, colours.ISLANDS[(2, 6, 0)[place]])


def _section(sheet: Sheet, game: Game, steps: Sequence[Icon], colour: str) -> None:
    preset = game.presets[0]
    sheet.box(0, 0, (WIDTH, SECTION - 4), tint(colour, 0.08))
    sheet.icon(LEFT + 12, 25, preset.icon, 15, colour)
    sheet.text(LEFT + 24, 28, sheet.words(f"preset.{preset.name}"), 8, 160, colour, left=True)
    aim = sheet.words(f"kit.{game.name}.aim")
    sheet.text(LEFT + 24, 20, aim, 4.4, 160, INK, REGULAR, left=True)
    for step, icon in enumerate(steps, 1):
        x = LEFT + 4 + (step - 1) * 62
        sheet.icon(x + 4, 9, icon, 8, colour)
        title = sheet.words(f"kit.{game.name}.title{step}")
        sheet.text(x + 10, 9, title, 4.8, 47, colour, left=True)
        sheet.paragraph(x, 3, sheet.words(f"kit.{game.name}.step{step}"), 4.5, (57, 36), left=True)
