"""Stickers for the box: key caps, name plates, the row of sockets and the cables."""

from hopbox.kit import colours, icons
from hopbox.kit.atlas import Atlas
from hopbox.kit.colours import GO, GREY, INK, STOP, SUN, WHITE, tint
from hopbox.kit.lettering import BOLD, REGULAR
from hopbox.kit.sheet import LEFT, WIDTH, Sheet
from hopbox.play.game import Games
from hopbox.render import pictures

SOCKET_PITCH = 10.16  # as on the board
KEY_PITCH = 31.5


def draw(sheet: Sheet, islands: Atlas, games: Games) -> None:
    with sheet.page(sheet.words("kit.labels"), sheet.words("kit.labels.note")):
        for y, part in ((124, "keys"), (28, "sockets"), (-6, "cables")):
            sheet.text(LEFT, y, sheet.words(f"kit.labels.{part}"), 4.2, WIDTH, left=True)
        _number_keys(sheet, [preset.name for preset, _ in games.presets])
        _action_keys(sheet)
        _sockets(sheet, islands)
        _cable_flags(sheet, islands)


def _number_keys(sheet: Sheet, presets: list[str]) -> None:
    for index, (animal, icon) in enumerate(pictures.ANIMALS.items()):
        with sheet.at((index - 2.5) * KEY_PITCH, 107):
            sheet.circle(0, 0, 11, colours.ANIMALS[index], INK, 0.3)
            sheet.icon(0, 0, icon, 15.5)
            sheet.box(0, -19, (30, 11), line=INK, pen=0.3, corner=2)
            sheet.text(0, -16.6, f"{index + 1} {sheet.words.player(animal)}", 4.2, 27)
            if index < len(presets):
                sheet.text(0, -21.6, sheet.words(f"preset.{presets[index]}"), 3, 27, font=REGULAR)


def _action_keys(sheet: Sheet) -> None:
    for x, radius, colour, icon, name in (
        (-72, 21, GO, icons.PLAY, "go"),
        (-35, 11, STOP, icons.STOP, "stop"),
        (-11, 8.5, INK, icons.UNDO, "undo"),
    ):
        with sheet.at(x, 57, radius / 10):
            sheet.circle(0, 0, 10, colour)
            sheet.icon(0, 3.4, icon, 9.5, WHITE)
            sheet.text(0, -3.6, sheet.words(f"kit.key.{name}"), 5.5, 15, WHITE)
    sheet.box(49, 57, (88, 22), tint(SUN, 0.3), INK, 0.3, 5)
    sheet.icon(18, 57, pictures.ISLAND, 17, colours.GREEN, INK)
    sheet.text(59, 57, "Hopbox", 15, 58)


def _sockets(sheet: Sheet, islands: Atlas) -> None:
    """Seen from behind the box, where island 1 is on the right."""
    marks = [(str(place.number), place.icon, place.colour) for place in islands]
    marks += [(str(turns), pictures.AIRPORT, STOP) for turns in (3, 2, 1)]
    for index, (number, icon, colour) in enumerate(marks):
        x = (6 - index) * SOCKET_PITCH
        sheet.box(x, 13, (SOCKET_PITCH, 16), line=GREY, pen=0.2, corner=0)
        sheet.icon(x, 16.5, icon, 7, colour)
        sheet.text(x, 8.8, number, 4.6, 8)


def _cable_flags(sheet: Sheet, islands: Atlas) -> None:
    flags = [(place.name, place.icon, place.colour) for place in islands]
    flags += [(sheet.words("kit.skip", count=turns), pictures.AIRPORT, STOP) for turns in (3, 2, 1)]
    flags += [(sheet.words("kit.hourglass"), pictures.HOURGLASS, INK)]
    for index, (name, icon, colour) in enumerate(flags):
        column, row = divmod(index, 7)
        with sheet.at((column - 0.5) * 96, -19 - row * 15.3):
            sheet.box(0, 0, (92, 13), line=colour, pen=0.4, corner=2)
            sheet.box(0, 0, (12, 13), tint(colour, 0.3), corner=0)
            for x in (-26, 26):
                sheet.icon(x - 13.5, 0, icon, 9, colour)
                sheet.paragraph(x + 5, 0, name, 4.2, (26, 11), INK, BOLD)
