"""Island Hop between rolls."""

from collections.abc import Sequence

from hopbox.floor.oled import draw_shared, stamp_grid
from hopbox.gamekit import Icon
from hopbox.gamekit.oled import (
    BODY,
    MIDDLE,
    WIDTH,
    Frame,
    draw_event,
    draw_screen,
    icons,
    pictures,
    timing,
)
from hopbox.games.island_hop.oled.passports import draw_passports
from hopbox.games.island_hop.scene import PASSPORTS_A_PAGE, Claimed, Hopped, Islands, Passport


@draw_screen.register
def _islands(screen: Islands, frame: Frame) -> None:
    add_badges(screen, frame)
    at_table = screen.tracking == "positions"
    if screen.asking is not None:
        _question(screen, screen.asking, frame)
        _answers(screen, frame)
    elif screen.phase == "over":
        frame.poster(pictures.TROPHY, frame.words("oled.hands-up"), frame.words("oled.most-stamps"))
    elif screen.wants_face:
        _faces(screen, frame)
    elif screen.repeating:
        frame.poster(icons.BACK, frame.words("oled.go-back"), frame.words("oled.where-you-stood"))
    elif screen.stage in ("warned", "finding"):
        frame.poster(pictures.ISLAND, frame.words(f"oled.stage-{screen.stage}"))
    elif screen.stage == "still":
        frame.poster(icons.HAND, frame.words("oled.freeze"), frame.words("oled.stay"))
    elif screen.move_icon and not (screen.passports and frame.page % 2):
        frame.icon(screen.move_icon, 0, 6, 40)
        frame.paragraph(frame.words(f"move.{screen.move}"), 44, 4, WIDTH - 44, BODY - 8, size=2)
    elif screen.stamping:
        draw_pair(screen.stamping, pictures.STAMP, frame.words("oled.rolled-stamp"), frame)
    elif screen.phase == "tie-break":
        _tie_break(screen, frame)
    elif screen.phase == "frozen" and not at_table:
        frame.poster(icons.HAND, frame.words("oled.freeze"), frame.words("oled.stay"))
    elif screen.passports and screen.shared is not None:
        draw_shared(screen.shared, frame)
    elif screen.passports:
        draw_passports(screen, frame)
    else:
        _paper(screen, frame)


def add_badges(screen: Islands, frame: Frame) -> None:
    """Auto pace's seconds, the minutes left, and which die is in use."""
    scene = frame.scene
    if scene.countdown is not None:
        frame.badges.append(("sand", str(timing.left(scene.countdown, frame.now))))
    if scene.held:
        frame.hint = frame.words("hint.held")
    if screen.time_called:
        frame.badges.append(("clock", "0'"))
    elif scene.time_limit is not None:
        frame.badges.append(("clock", f"{timing.left(scene.time_limit, frame.now, 60)}'"))
    frame.badges.append((f"die-{scene.die}", ""))
    crowded = len(frame.badges) > 1 or len(screen.passports) > PASSPORTS_A_PAGE or scene.faults
    if (
        crowded and scene.hint == "roll" and not scene.held
    ):  # The reminder that STOP opens the menu can go.
        frame.hint = frame.hint.partition("·")[0]


def draw_pair(pair: Sequence[int], fate: Icon, caption: str, frame: Frame) -> None:
    frame.text(caption, MIDDLE, 1, "centre")
    for island, centre in zip(pair, (27, WIDTH - 27), strict=False):
        frame.island(island, centre - 16, 10, 32)
        frame.text(frame.island_name(island), centre, 44, "centre")
    frame.icon(fate, MIDDLE - 12, 14, 24)
    frame.highlight(MIDDLE - 13, 13, 26, 26)


def _question(screen: Islands, island: int, frame: Frame) -> None:
    frame.island(island, 0, 1, 24)
    frame.text(
        frame.words("oled.who-out" if screen.phase == "tie-break" else "oled.who-stamp"), 27, 1
    )
    frame.text(frame.island_name(island), 27, 11, size=2)


def _answers(screen: Islands, frame: Frame) -> None:
    asked = [p for p in screen.passports if p.tied or screen.phase != "tie-break"]
    if all(passport.player.key for passport in asked):
        for passport, x, size in _line_up(asked):
            frame.face(passport.player, x, 41 - size // 2, size)
            if passport.claimed == screen.asking:
                frame.highlight(x, 29, size, 24)
        return
    names = [frame.name(p.player) for p in asked if p.claimed == screen.asking]
    frame.text(str(len(names)), 12, 33, "centre", size=2, room=24)
    frame.paragraph(", ".join(names[:20]) or frame.words("oled.nobody-yet"), 27, 31, WIDTH - 27, 19)


def _line_up(passports: Sequence[Passport]) -> list[tuple[Passport, int, int]]:
    """Each of up to six hoppers in a row, with the left edge and the size of their picture."""
    size, pitch = (20, 21) if len(passports) > 4 else (24, 30)
    first = (WIDTH - pitch * len(passports) + pitch - size) // 2
    return [(passport, first + place * pitch, size) for place, passport in enumerate(passports)]


def _tie_break(screen: Islands, frame: Frame) -> None:
    tied = [passport for passport in screen.passports if passport.tied]
    if not tied:
        frame.poster(icons.SCALES, frame.words("oled.tie"), frame.words("oled.pick-island"))
        return
    at_table = screen.tracking == "positions"
    if not all(passport.player.key for passport in tied):
        frame.text(frame.words("oled.tie-break"), MIDDLE, 2, "centre", size=2)
        frame.paragraph(", ".join(frame.name(p.player) for p in tied[:30]), 0, 23, WIDTH, 28)
    elif at_table:
        frame.text(frame.words("oled.tie-break"), MIDDLE, 1, "centre")
        for passport, x, size in _line_up(tied):
            frame.face(passport.player, x, 35 - size, size)
            if passport.island is None:
                frame.text("?", x + size // 2, 37, "centre", size=2)
            else:
                frame.island(passport.island, x + size // 2 - 8, 36, 16)
    else:
        frame.text(frame.words("oled.tie-break"), MIDDLE, 3, "centre", size=2)
        for passport, x, size in _line_up(tied):
            frame.face(passport.player, x, 38 - size // 2, size)


def _faces(screen: Islands, frame: Frame) -> None:
    """The number of each face, with its islands for a die that shows those."""
    frame.text(frame.words("oled.which-face"), MIDDLE, 1, "centre")
    for place in range(6):
        x, y = place % 3 * 43, 13 + place // 3 * 21
        frame.outline(x, y - 2, 42, 20)
        frame.tile(x, y - 2, 8, 20)
        frame.text(str(place + 1), x + 4, y + 4, "centre", ink=0)
        for side, island in enumerate(screen.pairs[place] if place < len(screen.pairs) else ()):
            frame.island(island, x + 9 + 16 * side, y, 16)
    for row, word in enumerate(frame.words("oled.island-hop").split()[:2]):
        frame.text(word, 111, 34 + 9 * row, "centre")


def _paper(screen: Islands, frame: Frame) -> None:
    """With no passports to show: the call to hop, and the three places of the airport."""
    frame.icon(pictures.ISLAND, 2, 6, 40)
    frame.text(frame.words("oled.hop"), 87, 5, "centre", size=2)
    for place, held in enumerate(screen.airport):
        x = 50 + place * 26
        if not held:
            frame.outline(x, 29, 24, 19)
        frame.mark("plane", x + 3, 35)
        frame.text(str(3 - place), x + 17, 35, "centre")
        if held:
            frame.highlight(x, 29, 24, 19)


@draw_event.register
def _hopped(event: Hopped, frame: Frame, step: int) -> None:
    frame.face(event.player, (4, 14, 24)[min(step, 2)], (6, 0, 3)[min(step, 2)], 32)
    frame.island(event.island, 68, 3, 32)
    frame.text(frame.island_name(event.island), MIDDLE, 36, "centre", size=2)


@draw_event.register
def _claimed(event: Claimed, frame: Frame, step: int) -> None:
    screen = frame.scene.screen
    if (
        not isinstance(screen, Islands)
        or event.outcome != "stamp"
        or not (event.player.key or screen.cards)
    ):
        draw_screen(screen, frame)
        return
    add_badges(screen, frame)
    _question(screen, event.island, frame)
    frame.face(event.player, 0, BODY - 24 - 3 * (step % 2), 24)
    for passport in screen.passports:
        if passport.player.id == event.player.id:
            # The new stamp lands a moment later, to be seen arriving.
            stamps = set(passport.stamps) - ({event.island} if step == 0 else set())
            stamp_grid(stamps, 30, 32, 12, 9, frame)
            frame.text(str(len(stamps)), 112, 35, "centre", size=2)
