"""Stickers for the box: key caps, name plates, the row of sockets and the cables."""

from hopbox.engine.game import Games
from hopbox.printing import colours, icons
from hopbox.printing.atlas import Atlas
from hopbox.printing.colours import GO, GREY, INK, STOP, SUN, WHITE, tint
from hopbox.printing.lettering import BOLD, REGULAR
from hopbox.printing.sheet import LEFT, WIDTH, Sheet
from hopbox.render import pictures

SOCKET_PITCH = 10.16  # as on the board
KEY_PITCH = 31.5
KEYPAD_PITCH = 14
ACTIONS = {"go": (GO, icons.PLAY), "stop": (STOP, icons.STOP), "undo": (INK, icons.UNDO)}


def draw(sheet: Sheet, islands: Atlas, games: Games) -> None:
    with sheet.page(sheet.words("kit.labels"), sheet.words("kit.labels.note")):
        for y, part in ((124, "keys"), (28, "sockets"), (-6, "cables")):
            sheet.text(LEFT, y, sheet.words(f"kit.labels.{part}"), 4.2, WIDTH, left=True)
        _number_keys(sheet, [preset.name for preset, _ in games.presets])
        _action_keys(sheet)
        _keypad(sheet)
        _sockets(sheet, islands)
        _cable_flags(sheet, islands)


def _number_keys(sheet: Sheet, presets: list[str]) -> None:
    for index, (animal, icon) in enumerate(pictures.ANIMALS.items()):
        with sheet.at((index - 2.5) * KEY_PITCH, 107):
            sheet.circle(0, 0, 11, colours.ANIMALS[index], INK, 0.3)
            sheet.picture(0, 0, icon, 15.5)
            sheet.box(0, -19, (30, 11), line=INK, pen=0.3, corner=2)
            sheet.text(0, -16.6, f"{index + 1} {sheet.words.player(animal)}", 4.2, 27)
            if index < len(presets):
                sheet.text(0, -21.6, sheet.words(f"preset.{presets[index]}"), 3, 27, font=REGULAR)


def _action_keys(sheet: Sheet) -> None:
    for name, x, y, radius in (("go", -72, 57, 21), ("stop", -35, 46, 11), ("undo", -11, 46, 8.5)):
        _action_key(sheet, name, x, y, radius)
    sheet.box(49, 46, (88, 22), tint(SUN, 0.3), INK, 0.3, 5)
    sheet.icon(18, 46, pictures.ISLAND, 17, colours.GREEN, INK)
    sheet.text(59, 46, "Hopbox", 15, 58)


def _action_key(sheet: Sheet, name: str, x: float, y: float, radius: float) -> None:
    colour, icon = ACTIONS[name]
    with sheet.at(x, y, radius / 10):
        sheet.circle(0, 0, 10, colour)
        sheet.icon(0, 3.4, icon, 9.5, WHITE)
        sheet.text(0, -3.6, sheet.words(f"kit.key.{name}"), 5.5, 15, WHITE)


def _keypad(sheet: Sheet) -> None:
    """Small enough for a USB keypad's keys. Under each is the key that it goes on."""
    keys = (*"123456", "Enter", "0", "Backspace", "+")
    places = [-40 + index * KEYPAD_PITCH for index in range(len(keys))]
    for x, key in zip(places, keys, strict=True):
        sheet.text(x, 63, key, 2.8, KEYPAD_PITCH - 1, font=REGULAR)
    for x, colour, icon in zip(places, colours.ANIMALS, pictures.ANIMALS.values(), strict=False):
        sheet.circle(x, 72, 6, colour, INK, 0.3)
        sheet.icon(x, 72, icon, 8.5)
    for x, name in zip(places[6:], ACTIONS, strict=False):
        _action_key(sheet, name, x, 72, 6)
    sheet.circle(places[-1], 72, 6, tint(SUN, 0.3), INK, 0.3)
    sheet.icon(places[-1], 72, pictures.HOURGLASS, 8.5)


def _sockets(sheet: Sheet, islands: Atlas) -> None:
    """Seen from behind the box, where island 1 is on the right."""
    marks = [(str(place.number), place.icon, place.colour) for place in islands]
    marks += [(str(turns), pictures.AIRPORT, STOP) for turns in (3, 2, 1)]
    for index, (number, icon, colour) in enumerate(marks):
        x = (6 - index) * SOCKET_PITCH
        sheet.box(x, 13, (SOCKET_PITCH, 16), line=GREY, pen=0.2, corner=0)
        sheet.picture(x, 16.5, icon, 7, colour)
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
                sheet.picture(x - 13.5, 0, icon, 9, colour)
                sheet.paragraph(x + 5, 0, name, 4.2, (26, 11), INK, BOLD)
