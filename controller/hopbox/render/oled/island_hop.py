"""Island Hop between rolls."""

from collections.abc import Sequence

from hopbox.render import pictures, timing
from hopbox.render.frames import PASSPORTS_A_PAGE
from hopbox.render.oled import icons
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.passports import draw_passports, stamp_grid
from hopbox.render.oled.view import View, draw_event, draw_screen
from hopbox.scene.island_hop import Claimed, Hopped, Islands, Passport


@draw_screen.register
def _islands(screen: Islands, view: View) -> None:
    add_badges(screen, view)
    at_table = screen.tracking == "positions"
    if screen.asking is not None:
        _question(screen, screen.asking, view)
        _answers(screen, view)
    elif screen.phase == "over":
        view.poster(icons.HAND, view.words("oled.hands-up"), view.words("oled.most-stamps"))
    elif screen.wants_face:
        _faces(screen, view)
    elif screen.repeating:
        view.poster(icons.BACK, view.words("oled.go-back"), view.words("oled.where-you-stood"))
    elif screen.stamping:
        draw_pair(screen.stamping, pictures.STAMP, view.words("oled.rolled-stamp"), view)
    elif screen.phase == "tie-break":
        _tie_break(screen, view)
    elif screen.phase == "frozen" and not at_table:
        view.poster(icons.HAND, view.words("oled.freeze"), view.words("oled.stay"))
    elif screen.passports:
        draw_passports(screen, view)
    else:
        _paper(screen, view)


def add_badges(screen: Islands, view: View) -> None:
    """Auto pace's seconds, the minutes left, and which die is in use."""
    scene = view.scene
    if scene.countdown is not None:
        view.badges.append(("sand", str(timing.left(scene.countdown, view.now))))
    if screen.time_called:
        view.badges.append(("clock", "0'"))
    elif scene.time_limit is not None:
        view.badges.append(("clock", f"{timing.left(scene.time_limit, view.now, 60)}'"))
    view.badges.append((f"die-{scene.die}", ""))
    crowded = len(view.badges) > 1 or len(screen.passports) > PASSPORTS_A_PAGE or scene.faults
    if crowded and scene.hint == "roll":  # The reminder that STOP opens the menu can go.
        view.hint = view.hint.partition("·")[0]


def draw_pair(pair: Sequence[int], fate: pictures.Icon, caption: str, view: View) -> None:
    view.text(caption, MIDDLE, 1, "centre")
    for island, centre in zip(pair, (27, WIDTH - 27), strict=False):
        view.island(island, centre - 16, 10, 32)
        view.text(view.island_name(island), centre, 44, "centre")
    view.icon(fate, MIDDLE - 12, 14, 24)
    view.highlight(MIDDLE - 13, 13, 26, 26)


def _question(screen: Islands, island: int, view: View) -> None:
    view.island(island, 0, 1, 24)
    view.text(
        view.words("oled.who-out" if screen.phase == "tie-break" else "oled.who-stamp"), 27, 1
    )
    view.text(view.island_name(island), 27, 11, size=2)


def _answers(screen: Islands, view: View) -> None:
    asked = [p for p in screen.passports if p.tied or screen.phase != "tie-break"]
    if all(passport.player.key for passport in asked):
        for passport, x, size in _line_up(asked):
            view.face(passport.player, x, 41 - size // 2, size)
            if passport.claimed == screen.asking:
                view.highlight(x, 29, size, 24)
        return
    names = [view.name(p.player) for p in asked if p.claimed == screen.asking]
    view.text(str(len(names)), 12, 33, "centre", size=2, room=24)
    view.paragraph(", ".join(names[:20]) or view.words("oled.nobody-yet"), 27, 31, WIDTH - 27, 19)


def _line_up(passports: Sequence[Passport]) -> list[tuple[Passport, int, int]]:
    """Each of up to six hoppers in a row, with the left edge and the size of their picture."""
    size, pitch = (20, 21) if len(passports) > 4 else (24, 30)
    first = (WIDTH - pitch * len(passports) + pitch - size) // 2
    return [(passport, first + place * pitch, size) for place, passport in enumerate(passports)]


def _tie_break(screen: Islands, view: View) -> None:
    tied = [passport for passport in screen.passports if passport.tied]
    if not tied:
        view.poster(icons.SCALES, view.words("oled.tie"), view.words("oled.pick-island"))
        return
    at_table = screen.tracking == "positions"
    if not all(passport.player.key for passport in tied):
        view.text(view.words("oled.tie-break"), MIDDLE, 2, "centre", size=2)
        view.paragraph(", ".join(view.name(p.player) for p in tied[:30]), 0, 23, WIDTH, 28)
    elif at_table:
        view.text(view.words("oled.tie-break"), MIDDLE, 1, "centre")
        for passport, x, size in _line_up(tied):
            view.face(passport.player, x, 35 - size, size)
            if passport.island is None:
                view.text("?", x + size // 2, 37, "centre", size=2)
            else:
                view.island(passport.island, x + size // 2 - 8, 36, 16)
    else:
        view.text(view.words("oled.tie-break"), MIDDLE, 3, "centre", size=2)
        for passport, x, size in _line_up(tied):
            view.face(passport.player, x, 38 - size // 2, size)


def _faces(screen: Islands, view: View) -> None:
    """The number of each face, with its islands for a die that shows those."""
    view.text(view.words("oled.which-face"), MIDDLE, 1, "centre")
    for place in range(6):
        x, y = place % 3 * 43, 13 + place // 3 * 21
        view.frame(x, y - 2, 42, 20)
        view.tile(x, y - 2, 8, 20)
        view.text(str(place + 1), x + 4, y + 4, "centre", ink=0)
        for side, island in enumerate(screen.pairs[place] if place < len(screen.pairs) else ()):
            view.island(island, x + 9 + 16 * side, y, 16)
    for row, word in enumerate(view.words("oled.island-hop").split()[:2]):
        view.text(word, 111, 34 + 9 * row, "centre")


def _paper(screen: Islands, view: View) -> None:
    """With no passports to show: the call to hop, and the three places of the airport."""
    view.icon(pictures.ISLAND_HOP, 2, 6, 40)
    view.text(view.words("oled.hop"), 87, 5, "centre", size=2)
    for place, held in enumerate(screen.airport):
        x = 50 + place * 26
        if not held:
            view.frame(x, 29, 24, 19)
        view.mark("plane", x + 3, 35)
        view.text(str(3 - place), x + 17, 35, "centre")
        if held:
            view.highlight(x, 29, 24, 19)


@draw_event.register
def _hopped(event: Hopped, view: View, step: int) -> None:
    view.face(event.player, (4, 14, 24)[min(step, 2)], (6, 0, 3)[min(step, 2)], 32)
    view.island(event.island, 68, 3, 32)
    view.text(view.island_name(event.island), MIDDLE, 36, "centre", size=2)


@draw_event.register
def _claimed(event: Claimed, view: View, step: int) -> None:
    screen = view.scene.screen
    if not isinstance(screen, Islands) or event.outcome != "stamp" or event.player.key is None:
        draw_screen(screen, view)
        return
    add_badges(screen, view)
    _question(screen, event.island, view)
    view.face(event.player, 0, BODY - 24 - 3 * (step % 2), 24)
    for passport in screen.passports:
        if passport.player.id == event.player.id:
            # The new stamp lands a moment later, to be seen arriving.
            stamps = set(passport.stamps) - ({event.island} if step == 0 else set())
            stamp_grid(stamps, 30, 32, 12, 9, view)
            view.text(str(len(stamps)), 112, 35, "centre", size=2)
