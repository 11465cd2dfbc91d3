"""The passports: each hopper's stamps, and where they are if the box knows."""

from hopbox.floor.oled import stamp_grid
from hopbox.gamekit.oled import WIDTH, Frame, draw_screen
from hopbox.games.island_hop.scene import PASSPORTS_A_PAGE, Islands, Passport, PassportFix


def draw_passports(screen: Islands, frame: Frame) -> None:
    passports = list(screen.passports)
    if len(passports) > PASSPORTS_A_PAGE:
        pages = -(-len(passports) // PASSPORTS_A_PAGE)
        page = frame.page // (2 if screen.move else 1) % pages  # the move takes turns with them
        frame.badges.append(("", f"{page + 1}/{pages}"))
        passports.sort(key=lambda passport: -len(passport.stamps))
        passports = passports[page * PASSPORTS_A_PAGE :][:PASSPORTS_A_PAGE]
    at_table = screen.tracking == "positions"
    named = any(passport.player.key is None for passport in screen.passports)
    if named or len(passports) in (3, 4):
        frame.box(63, 0, 1, 52)
    elif len(passports) > 4:
        frame.box(41, 0, 1, 52)
        frame.box(85, 0, 1, 52)
    if len(passports) > 2 and not named:
        frame.box(0, 26, WIDTH, 1)
    for place, passport in enumerate(passports):
        if named:
            _named(passport, place % 2 * 67, place // 2 * 18, frame)
        elif len(passports) <= 2:
            x = (WIDTH - 64 * len(passports)) // 2 + place * 65
            _large(passport, x, frame, at_table)
        elif len(passports) <= 4:
            _medium(passport, place % 2 * 66, place // 2 * 28, frame, at_table)
        else:
            _small(passport, place % 3 * 44, place // 3 * 28, frame, at_table)


def _status(passport: Passport, x: int, y: int, frame: Frame, at_table: bool) -> None:
    """Up to 22 by 16 pixels: the wait at the airport, the island, or else the number of stamps."""
    if passport.airport:
        frame.mark("plane", x, y + 4)
        frame.text(str(passport.airport), x + 11, y + 1, size=2)
    elif not at_table:
        frame.text(str(len(passport.stamps)), x + 11, y + 1, "centre", size=2)
    elif passport.island is not None:
        frame.island(passport.island, x + 3, y, 16)
    else:
        frame.text("?", x + 11, y + 1, "centre", size=2)


def _large(passport: Passport, x: int, frame: Frame, at_table: bool) -> None:
    frame.outline(x, 0, 63, 52)
    frame.face(passport.player, x + 3, 2, 32)
    _status(passport, x + 37, 10, frame, at_table)
    stamp_grid(passport.stamps, x + 4, 35, 10, 7, frame)


def _medium(passport: Passport, x: int, y: int, frame: Frame, at_table: bool) -> None:
    frame.face(passport.player, x, y, 24)
    _status(passport, x + 31, y, frame, at_table)
    stamp_grid(passport.stamps, x + 26, y + 17, 6, 3, frame)


def _small(passport: Passport, x: int, y: int, frame: Frame, at_table: bool) -> None:
    frame.face(passport.player, x, y, 16)
    _status(passport, x + 17, y, frame, at_table)
    stamp_grid(passport.stamps, x, y + 17, 7, 3, frame)


def _named(passport: Passport, x: int, y: int, frame: Frame) -> None:
    frame.text(frame.name(passport.player), x, y + 1, room=61)
    stamp_grid(passport.stamps, x, y + 10, 7, 2, frame)
    if passport.airport:
        frame.mark("plane", x + 42, y + 9)
    frame.text(str(passport.airport or len(passport.stamps)), x + 58, y + 9, "right")


@draw_screen.register
def _passport_fix(screen: PassportFix, frame: Frame) -> None:
    """The ten islands, the stamped ones lit, with a frame for the cursor."""
    frame.face(screen.player, 0, 14, 24)
    frame.text(str(len(screen.stamps)), 12, 42, "centre")
    island = frame.text(frame.island_name(screen.island), WIDTH, 1, "right", room=70)
    frame.text(frame.name(screen.player), 0, 1, room=WIDTH - island - 6)
    for number in range(1, 11):
        x, y = 27 + (number - 1) % 5 * 20, 12 + (number - 1) // 5 * 20
        if number == screen.island:
            frame.outline(x - 1, y - 1, 22, 22)
        frame.island(number, x + 2, y + 2, 16)
        if number in screen.stamps:
            frame.highlight(x + 1, y + 1, 18, 18)
