"""The passports: each hopper's stamps, and where they are if the box knows."""

from collections.abc import Collection

from hopbox.render.frames import PASSPORTS_A_PAGE
from hopbox.render.oled.canvas import WIDTH
from hopbox.render.oled.view import View
from hopbox.scene.island_hop import Islands, Passport


def draw_passports(screen: Islands, view: View) -> None:
    passports = list(screen.passports)
    if len(passports) > PASSPORTS_A_PAGE:
        pages = -(-len(passports) // PASSPORTS_A_PAGE)
        page = view.page % pages
        view.badges.append(("", f"{page + 1}/{pages}"))
        passports.sort(key=lambda passport: -len(passport.stamps))
        passports = passports[page * PASSPORTS_A_PAGE :][:PASSPORTS_A_PAGE]
    at_table = screen.tracking == "positions"
    named = any(passport.player.key is None for passport in screen.passports)
    if named or len(passports) in (3, 4):
        view.box(63, 0, 1, 52)
    elif len(passports) > 4:
        view.box(41, 0, 1, 52)
        view.box(85, 0, 1, 52)
    if len(passports) > 2 and not named:
        view.box(0, 26, WIDTH, 1)
    for place, passport in enumerate(passports):
        if named:
            _named(passport, place % 2 * 67, place // 2 * 18, view)
        elif len(passports) <= 2:
            x = (WIDTH - 64 * len(passports)) // 2 + place * 65
            _large(passport, x, view, at_table)
        elif len(passports) <= 4:
            _medium(passport, place % 2 * 66, place // 2 * 28, view, at_table)
        else:
            _small(passport, place % 3 * 44, place // 3 * 28, view, at_table)


def stamp_grid(
    stamps: Collection[int], x: int, y: int, width: int, height: int, view: View
) -> None:
    """Five by two, each cell so wide and high: a block for a stamp and a dot for a gap."""
    for island in range(1, 11):
        left, top = x + (island - 1) % 5 * (width + 1), y + (island - 1) // 5 * (height + 1)
        if island in stamps:
            (view.tile if height > 3 else view.box)(left, top, width, height)
        else:
            view.box(left + width // 2, top + height // 2, 1, 1)


def _status(passport: Passport, x: int, y: int, view: View, at_table: bool) -> None:
    """Up to 22 by 16 pixels: the wait at the airport, the island, or else the number of stamps."""
    if passport.airport:
        view.mark("plane", x, y + 4)
        view.text(str(passport.airport), x + 11, y + 1, size=2)
    elif not at_table:
        view.text(str(len(passport.stamps)), x + 11, y + 1, "centre", size=2)
    elif passport.island is not None:
        view.island(passport.island, x + 3, y, 16)
    else:
        view.text("?", x + 11, y + 1, "centre", size=2)


def _large(passport: Passport, x: int, view: View, at_table: bool) -> None:
    view.frame(x, 0, 63, 52)
    view.face(passport.player, x + 3, 2, 32)
    _status(passport, x + 37, 10, view, at_table)
    stamp_grid(passport.stamps, x + 4, 35, 10, 7, view)


def _medium(passport: Passport, x: int, y: int, view: View, at_table: bool) -> None:
    view.face(passport.player, x, y, 24)
    _status(passport, x + 31, y, view, at_table)
    stamp_grid(passport.stamps, x + 26, y + 17, 6, 3, view)


def _small(passport: Passport, x: int, y: int, view: View, at_table: bool) -> None:
    view.face(passport.player, x, y, 16)
    _status(passport, x + 17, y, view, at_table)
    stamp_grid(passport.stamps, x, y + 17, 7, 3, view)


def _named(passport: Passport, x: int, y: int, view: View) -> None:
    view.text(view.name(passport.player), x, y + 1, room=61)
    stamp_grid(passport.stamps, x, y + 10, 7, 2, view)
    if passport.airport:
        view.mark("plane", x + 42, y + 9)
    view.text(str(passport.airport or len(passport.stamps)), x + 58, y + 9, "right")
