"""The picture of the box that needs no soldering. Its numbers are the shopping list's lines."""

import cmath
from collections.abc import Iterator

from hardware.tools import breadboard, svg
from hardware.tools.svg import box, disc, line, path, placed, text
from hopbox.printing.colours import (
    BROWN,
    GO,
    GREEN,
    INK,
    ISLANDS,
    SAND,
    SEA,
    STOP,
    SUN,
    WHITE,
    tint,
)
from hopbox.settings import Islands, Pins

NAMES = Islands().names
DARK, WIRE, OLED, TILT = "#26303b", "#55626f", "#6d28d9", "#b45309"
LIT = 2  # the island that the box is calling, counted from 0


def leads() -> dict[str, list[breadboard.Wire]]:
    """For each module, the name on each of its pins and the header pin that it goes to."""
    tilt = [("−", 14), ("+", 17), ("S", breadboard.header_pin(Pins().hourglass))]
    return {"OLED": breadboard.wires()[2], "Tilt": tilt}


def picture() -> str:
    shapes = [
        box(0, 0, 960, 700, "#f4f9fc", 18),
        box(0, 430, 960, 270, "#e4edf2", 18),
        *_table(),
        placed(62, 150, _speaker()),
        placed(190, 92, _box()),
        placed(505, 145, _hourglass()),
        placed(596, 128, _keypad()),
        placed(748, 226, _desk()),
        placed(500, 18, _die()),
        *_floor(),
        placed(985, 0, _header()),
    ]
    return svg.picture(1260, 700, shapes)


def _label(x: int, y: int, number: int, words: str) -> str:
    return svg.tag(x, y, number, INK) + text(x + 21, y + 6, words, 17, INK, "start")


def _table() -> Iterator[str]:
    yield box(60, 300, 22, 170, "#c8975f") + box(878, 300, 22, 170, "#c8975f")
    yield box(30, 284, 900, 26, "#e0b47f", 8)
    yield path("M160,262 q15,22 34,4", stroke=WIRE, width=4)
    yield path("M460,250 q25,40 50,22", stroke=TILT, width=4)
    yield path("M440,280 C520,304 700,300 756,272", stroke=WIRE, width=4)
    yield _label(52, 118, 6, "Speaker") + _label(232, 58, 1, "OLED, in a lunch box")
    yield _label(492, 112, 2, "Tilt") + _label(604, 96, 3, "Keypad")
    yield _label(770, 336, 4, "Reader") + _label(790, 104, 5, "Cards")
    yield path("M510,50 C470,50 490,96 450,96", stroke=WIRE, width=4) + _label(588, 40, 11, "Die")


def _speaker() -> Iterator[str]:
    yield box(0, 0, 100, 134, DARK, 14)
    yield disc(50, 86, 35, WIRE) + disc(50, 86, 14, DARK) + disc(50, 28, 13, WIRE)


def _box() -> Iterator[str]:
    yield box(0, 14, 272, 178, SEA, 22) + box(-6, 0, 284, 30, SUN, 12)
    yield box(46, 44, 180, 98, DARK, 8) + box(54, 52, 164, 82, "#000")
    yield text(136, 80, "Who is on", 19, WHITE) + text(136, 118, f"{NAMES[LIT]}?", 34, WHITE)
    yield text(136, 174, "Hopbox", 26, WHITE)


def _hourglass() -> Iterator[str]:
    yield path("M8,8 H58 Q58,50 37,70 Q58,90 58,131 H8 Q8,90 29,70 Q8,50 8,8", WHITE, WIRE, 2)
    yield path("M10,130 Q33,85 56,130 M17,42 H49 L33,68", SUN)
    yield box(0, 0, 66, 10, BROWN, 4) + box(0, 129, 66, 10, BROWN, 4)


def _die() -> Iterator[str]:
    yield box(0, 0, 64, 64, STOP, 14) + box(11, 11, 42, 42, DARK, 4)
    for x, y in ((15, 15), (39, 15), (27, 27), (15, 39), (39, 39)):
        yield box(x, y, 10, 10, SUN)


def _keypad() -> Iterator[str]:
    yield box(0, 0, 126, 156, DARK, 10)
    for row, keys in enumerate((" /*←", "789−", "456+", "123")):
        for column, key in enumerate(keys):
            x, y = 7 + column * 29, 7 + row * 29
            yield box(x, y, 25, 25, WHITE if key in "123456+←" else WIRE, 4)
            yield text(x + 12, y + 18, key, 15, DARK)
    yield box(7, 123, 54, 25, STOP, 4) + text(34, 141, "STOP", 14, WHITE)
    yield box(65, 123, 25, 25, WIRE, 4)
    yield box(94, 94, 25, 54, GO, 4) + text(106, 126, "GO", 13, WHITE)


def _desk() -> Iterator[str]:
    yield box(0, 22, 156, 36, DARK, 10) + disc(136, 40, 5, GREEN)
    yield path("M58,12 q20,-12 40,0 M48,2 q30,-20 60,0", stroke=WIRE, width=3)
    card = [box(0, 0, 104, 66, SUN, 8), disc(28, 33, 18, WHITE), text(28, 42, "★", 26, STOP)]
    yield placed(22, -80, [*card, line("56,26 92,26 M56,42 82,42", WHITE, 5)], " rotate(-10)")


def _floor() -> Iterator[str]:
    yield path("M30,400 C70,400 80,440 130,440", stroke=WIRE, width=4)
    yield box(14, 376, 36, 44, DARK, 6)
    yield box(120, 420, 110, 42, WHITE, 8) + text(175, 447, "WLED", 17, INK)
    yield _label(132, 392, 7, "Controller and its supply, under the table")
    yield path("M230,442 C300,442 270,500 150,510 H945", stroke=WIRE, width=4)
    for island in range(4):
        x = 150 + island * 220
        yield placed(x, 510, _ring(ISLANDS[island] if island == LIT else None), " scale(1 .6)")
        yield placed(x, 618, _island(island), " scale(1 .66)")
        yield text(x, 656, NAMES[island], 24, ISLANDS[island])
    yield _label(566, 452, 8, "Rings, beside the islands") + _label(432, 536, 9, "Leads")
    yield box(664, 499, 110, 22, "#ffffff99") + _label(690, 542, 10, "Tape")


def _ring(colour: str | None) -> Iterator[str]:
    if colour:
        yield from (disc(0, 0, radius, f"{colour}30") for radius in (66, 56, 46))
    yield disc(0, 0, 33, colour or DARK) + disc(0, 0, 19, "#e4edf2")
    for led in range(12):
        at = cmath.rect(26, led * cmath.tau / 12)
        yield disc(round(at.real), round(at.imag), 4, WHITE if colour else "#8d99a8")


def _island(island: int) -> Iterator[str]:
    yield disc(0, 0, 92, ISLANDS[island]) + disc(0, 0, 85, tint(SEA, 0.2))
    yield path("M-58,18 Q0,-40 58,18", SAND) + path("M0,-6 q6,-25 0,-44", stroke=BROWN, width=6)
    leaves = "M-30,-42 q12,-22 30,-8 q18,-14 30,8 M-18,-70 q14,2 18,20 q4,-18 18,-20"
    yield path(leaves, stroke=GREEN, width=8)


def _header() -> Iterator[str]:
    uses = {
        pin: (f"{module} {name}", colour)
        for (module, wires), colour in zip(leads().items(), (OLED, TILT), strict=True)
        for name, pin in wires
    }
    yield text(138, 30, "Seven leads to the Pi", 20) + text(138, 56, "SD card at this end", 15)
    yield box(104, 68, 68, 596, "#d8e6d4", 6)
    for pin in breadboard.HEADER:
        side = -1 if pin % 2 else 1
        x, y = 138 + 16 * side, 88 + (pin - 1) // 2 * 29
        if pin in uses:
            name, colour = uses[pin]
            yield disc(x, y, 13, colour) + text(x, y + 5, str(pin), 15, WHITE)
            yield text(x + 24 * side, y + 5, name, 16, colour, "end" if pin % 2 else "start")
        else:
            yield disc(x, y, 5, "#8d99a8")
    yield text(138, 688, "USB sockets at this end", 15)
    yield placed(186, 520, [text(0, 0, "the edge of the Pi", 15)], " rotate(90)")
