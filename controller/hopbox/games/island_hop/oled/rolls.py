"""A roll: the tumbling die, and then what it showed."""

from hopbox.gamekit.oled import (
    BODY,
    HEIGHT,
    WIDTH,
    Frame,
    draw_event,
    draw_screen,
    frames,
    icons,
    pictures,
    timing,
)
from hopbox.games.island_hop.oled.islands import add_badges, draw_pair
from hopbox.games.island_hop.scene import Islands, Rolled

BOUNCE = ((0, 0), (2, 17), (4, 3), (5, 17), (6, 9), (7, 17), (7, 14))  # the die's x and y
TUMBLE = (3, 6, 2, 4, 1, 5)
FATES = {"airport": pictures.AIRPORT, "stamp": pictures.STAMP, "out": icons.CROSS}


@draw_event.register
def _rolled(event: Rolled, frame: Frame, step: int) -> None:
    screen = frame.scene.screen
    # A roll that leaves the islands has found a winner, which only the table's rolls can do.
    at_table = not isinstance(screen, Islands) or screen.tracking == "positions"
    if step < frames.frames_in(timing.chase_seconds(frame.scene)):
        if step < frames.frames_in(timing.CHASE_SECONDS):
            _tumble(frame, step, at_table)
        else:
            _clues(event.clues, frame)
        return
    if step >= frames.frames_in(timing.roll_seconds(frame.scene)):
        draw_screen(screen, frame)
        return
    if isinstance(screen, Islands):
        add_badges(screen, frame)
    if not event.pair:
        step -= frames.frames_in(timing.chase_seconds(frame.scene))
        detail = frame.words("oled.freeze" if event.outcome == "freeze" else "oled.roll-again")
        frame.poster(pictures.ISLAND, frame.words("oled.island-hop"), detail, lift=step // 2 % 2)
        frame.highlight(0, 0, WIDTH, BODY - 11)
        return
    outcome: str = event.outcome
    if at_table and not event.hit and outcome != "void":
        outcome = "no-stamp" if outcome == "stamp" else "nobody"
    caption = frame.words(f"oled.rolled-{outcome}")
    draw_pair(event.pair, FATES.get(event.outcome, icons.BACK), caption, frame)


def _clues(clues: tuple[str, ...], frame: Frame) -> None:
    height = HEIGHT // len(clues)
    for place, clue in enumerate(clues):
        frame.paragraph(clue, 0, place * height + 1, WIDTH, height - 2, size=2)
        frame.dots(0, place * height, WIDTH * bool(place), 1)
    frame.hint = ""


def _tumble(frame: Frame, step: int, at_table: bool) -> None:
    """Nothing here may depend on the roll. Even the hint would tell, so the die is named."""
    x, y = BOUNCE[step % len(BOUNCE)]
    last = step == len(BOUNCE) - 1
    frame.die(0 if last else TUMBLE[(frame.scene.moment.id + step) % 6], x, y, 34)
    if last:
        frame.text("?", x + 17, y + 10, "centre", size=2, ink=0)
    call = frame.words("oled.rolling" if at_table else "oled.stand-still")
    frame.paragraph(call, 46, 0, WIDTH - 46, BODY, size=2)
    frame.hint = frame.words(f"oled.die-{frame.scene.die}")
    frame.badges.append((f"die-{frame.scene.die}", ""))
