"""The floor plan. A place is x + yj in metres, with y running down the page."""

from collections.abc import Iterator
from itertools import pairwise

from hardware.tools import svg
from hardware.tools.svg import box, disc, line, text
from hopbox.printing import colours

# Clockwise, in the order of a chain of lights. The airport closes the oval, so that one line of
# cable goes round everything that a child runs to.
ISLANDS = (
    4.3 + 3.7j, 3.2 + 3.9j, 2.1 + 3.85j, 1.1 + 3.5j, 0.5 + 2.7j,
    0.5 + 1.7j, 1.1 + 0.9j, 2.1 + 0.55j, 3.2 + 0.5j, 4.3 + 0.7j,
)  # fmt: skip
AIRPORT = (5.55 + 1.15j, 5.7 + 1.9j, 5.7 + 2.65j)
DESK = 5.55 + 3.35j  # where a child stands to tap a card
BOX = 6.1 + 3.75j
ASIDE = 0.45  # from the middle of a marker to its light
SCALE = 100  # pixels to the metre


def lights() -> list[complex]:
    """Each lies outside its marker, square to the line between the marker's neighbours."""
    places = (DESK, *ISLANDS, *AIRPORT, DESK)
    return [
        place - 1j * ASIDE * (after - before) / abs(after - before)
        for before, place, after in zip(places, places[1:], places[2:], strict=False)
    ]


def cable_line() -> list[complex]:
    return [BOX, *lights(), BOX]


def length(route: list[complex]) -> float:
    return sum(abs(end - start) for start, end in pairwise(route))


def picture() -> str:
    return svg.picture(840, 530, _shapes())


def _shapes() -> Iterator[str]:
    points = " ".join("{},{}".format(*_pixel(place)) for place in cable_line())
    yield svg.path(f"M{points}", colours.tint(colours.SEA, 0.1))
    yield line(points, colours.INK, 4)
    names = [*map(str, range(1, 11)), "Skip 3", "Skip 2", "Skip 1"]
    fills = colours.ISLANDS + (colours.STOP,) * 3
    for place, light, name, fill in zip(ISLANDS + AIRPORT, lights(), names, fills, strict=True):
        x, y = _pixel(place)
        yield disc(x, y, 27, fill) + text(x, y + 6, name, 18 if name.isdigit() else 14, "#fff")
        yield disc(*_pixel(light), 9, fill) + disc(*_pixel(light), 4, "#fff")
    x, y = _pixel(BOX)
    yield box(x - 8, y - 58, 150, 110, colours.SAND, 8)
    for row, words in enumerate(("Table: the box,", "the card reader", "and all supplies")):
        yield text(x + 67, y - 19 + row * 22, words, 16)
    x, y = _pixel(DESK)
    yield text(x + 30, y + 6, "Tap here →", 16, anchor="end")
    yield text(*_pixel(5.2 + 1.95j), "Airport", 20, colours.STOP, "end")
    yield text(*_pixel(2.6 + 2.1j), "No cable inside the line", 22)
    yield text(*_pixel(2.6 + 2.45j), "Tape the line down all the way", 16)
    yield line("40,505 140,505", svg.INK, 2) + text(90, 497, "1 m", 14)


def _pixel(place: complex) -> tuple[int, int]:
    return round(45 + place.real * SCALE), round(35 + place.imag * SCALE)
