"""A lesson plan for 25 minutes, on one page."""

from hopbox.gamekit.print import LEFT, REGULAR, WIDTH, Atlas, Sheet, colours, icons, pictures
from hopbox.games.island_hop import GAME

DANCE = next(preset for preset in GAME.presets if preset.values["music"])
STEPS = (
    (3, icons.RUN),
    (3, icons.VOICE),
    (11, DANCE.icon),
    (5, pictures.PASSPORT),
    (3, icons.HEART),
)


def draw(sheet: Sheet, islands: Atlas) -> None:
    def say(part: str) -> str:
        return sheet.words(f"kit.lesson.{part}")

    with sheet.page(sheet.words("kit.lesson")):
        sheet.text(LEFT, 120, say("title"), 12, WIDTH, left=True)
        sheet.paragraph(LEFT, 111, say("aim"), 4.6, (WIDTH, 14), colours.FAINT, left=True)
        sheet.box(0, 80, (WIDTH, 28), colours.tint(colours.SUN, 0.18))
        sheet.text(LEFT + 5, 89, say("before"), 5, 100, left=True)
        sheet.paragraph(LEFT + 5, 85, say("ready"), 4.1, (WIDTH - 10, 18), left=True)
        for step, (minutes, icon) in enumerate(STEPS, 1):
            y, colour = 83 - step * 27, colours.ISLANDS[step - 1]
            sheet.circle(LEFT + 10, y - 6, 9.5, colour)
            sheet.text(LEFT + 10, y - 3.5, str(minutes), 8, 14, colours.WHITE)
            sheet.text(LEFT + 10, y - 11.3, say("minutes"), 3.4, 14, colours.WHITE, REGULAR)
            sheet.icon(-LEFT - 9, y - 6, icon, 15, colours.tint(colour, 0.6))
            sheet.text(LEFT + 24, y, say(f"title{step}"), 5.4, 140, colour, left=True)
            sheet.paragraph(LEFT + 24, y - 3.6, say(f"step{step}"), 4.1, (143, 18), left=True)
        for x, part, colour in ((-48.5, "everyone", colours.SEA), (48.5, "next", colours.SUN)):
            sheet.box(x, -101, (93, 50), colours.tint(colour, 0.13))
            sheet.text(x - 42, -82, say(f"{part}-title"), 4.8, 84, colours.INK, left=True)
            sheet.paragraph(x - 42, -86, say(part), 4.6, (84, 38), left=True)
