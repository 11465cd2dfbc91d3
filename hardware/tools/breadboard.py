"""The wiring picture of the breadboard build, drawn from the pin table in the code."""

from collections.abc import Iterator

from gpiozero.pins.pi import PiBoardInfo

from hardware.tools import svg
from hardware.tools.svg import INK, box, disc, line, tag, text
from hopbox.devices.pins.header import header_pin
from hopbox.settings import I2C_PINS, Pins

HEADER = PiBoardInfo.from_revision(0xC03114).headers["J8"].pins  # a Pi 4, like every 40-pin Pi
LED_OHMS = 560
SERIES_OHMS = 1000  # for the keys and the piezo
BANDS = {560: ("#2e8b3d", "#2456c9", "#6b3d1c"), 1000: ("#6b3d1c", "#111", "#d22")}
LIGHT, KEY, DISPLAY, GROUND = "#b45309", "#15803d", "#6d28d9", "#222"
HOLE, LEFT = 16, 372  # the breadboards' hole pitch and first column

Wire = tuple[str, int]  # what it goes to, and its pin on the header


def wires() -> tuple[list[Wire], list[Wire], list[Wire]]:
    """The lights with the piezo, the keys, and the display."""
    pins = Pins()
    lights = {f"Island {n}": gpio for n, gpio in enumerate(pins.islands, 1)}
    lights |= {f"Skip {3 - n}": gpio for n, gpio in enumerate(pins.airport)}
    lights["Piezo"] = pins.buzzer
    keys = {f"Key {n}": gpio for n, gpio in enumerate(pins.keys, 1)}
    keys |= {"GO": pins.go, "STOP": pins.stop, "UNDO": pins.undo, "Hourglass": pins.hourglass}
    sda, scl = map(header_pin, I2C_PINS)
    return (
        [(name, header_pin(gpio)) for name, gpio in lights.items()],
        [(name, header_pin(gpio)) for name, gpio in keys.items()],
        [("GND", 9), ("VCC", 1), ("SCL", scl), ("SDA", sda)],
    )


def picture() -> str:
    lights, keys, display = wires()
    uses = {pin: (name, LIGHT) for name, pin in lights}
    uses |= {pin: (name, KEY) for name, pin in keys}
    uses |= {pin: (f"OLED {name}", DISPLAY) for name, pin in display}
    uses |= {6: ("Lights' rail", GROUND), 39: ("Keys' rail", GROUND)}
    shapes = [
        '<pattern id="holes" x="-4" y="-8" width="16" height="16" patternUnits="userSpaceOnUse">'
        '<circle cx="8" cy="8" r="2" fill="#b5b0a4"/></pattern>',
        *header(uses),
        *light_board(lights, 160),
        *key_board(keys, 560),
        *oled(display, 860),
    ]
    return svg.picture(1420, 1010, shapes)


def header(uses: dict[int, tuple[str, str]]) -> Iterator[str]:
    yield text(170, 44, "The Pi's header", 22)
    yield text(170, 72, "Pin 1 is at the SD card's end,", 14)
    yield text(170, 90, "in the row further from the edge.", 14)
    yield box(128, 108, 84, 768, "#d8e6d4")
    for pin in HEADER:
        side = -1 if pin % 2 else 1
        y = 131 + (pin - 1) // 2 * 38
        name, colour = uses.get(pin, ("", "#aab3a8"))
        yield tag(170 + 20 * side, y, pin, colour)
        if name:
            yield text(170 + 50 * side, y + 5, name, 15, colour, "end" if pin % 2 else "start")
    yield text(170, 902, "USB sockets at this end", 14)


def light_board(lights: list[Wire], top: int) -> Iterator[str]:
    title = f"Lights: {LED_OHMS} Ω for each LED, 1 kΩ for the piezo. An LED's long leg is the +."
    yield from breadboard(title, top, 6)
    for place, (name, pin) in enumerate(lights):
        x = LEFT + (2 + place * 4 + (name == "Piezo") * 2) * HOLE
        yield from jumper(x, top, name, pin, LIGHT)
        yield from resistor(x, top + 64, top + 112, SERIES_OHMS if name == "Piezo" else LED_OHMS)
        yield line(f"{x},{top + 144} {x + 16},{top + 168} {x + 16},{top + 224}", "#777", 2)
        if name == "Piezo":
            yield disc(x + 16, top + 176, 22, "#222") + disc(x + 16, top + 176, 4, "#999")
        else:
            yield disc(x + 16, top + 172, 12, "#dc2626" if "Skip" in name else "#f59e0b")
            yield text(x - 9, top + 157, "+", 17)


def key_board(keys: list[Wire], top: int) -> Iterator[str]:
    title = "Keys: the wire at one corner of each, 1 kΩ to the rail at the opposite corner."
    yield from breadboard(title, top, 39)
    for place, (name, pin) in enumerate(keys):
        x = LEFT + (2 + place * 6) * HOLE
        yield from jumper(x, top, name, pin, KEY)
        for leg in (x, x + 32):
            yield line(f"{leg},{top + 64} {leg},{top + 112}", "#777", 4)
        yield box(x - 3, top + 70, 38, 36, "#444") + disc(x + 16, top + 88, 11, "#ccc")
        yield from resistor(x + 32, top + 160, top + 224, SERIES_OHMS)


def oled(display: list[Wire], top: int) -> Iterator[str]:
    yield box(LEFT + 150, top - 10, 230, 140, "#1e3a8a") + box(LEFT + 205, top + 8, 165, 104, INK)
    yield text(LEFT + 287, top + 68, "OLED", 22, "#fff")
    for place, (name, pin) in enumerate(display):
        y = top + 9 + place * 34
        yield line(f"{LEFT + 30},{y} {LEFT + 156},{y}", DISPLAY, 4)
        yield tag(LEFT + 30, y, pin, DISPLAY) + text(LEFT + 180, y + 5, name, 14, "#fff")
    yield text(LEFT + 430, top + 40, "Each numbered dot is a wire to that pin", 20, INK, "start")
    yield text(LEFT + 430, top + 68, "of the header. They are not GPIO numbers.", 20, INK, "start")


def breadboard(title: str, top: int, ground_pin: int) -> Iterator[str]:
    """`top` is the first row of holes."""
    yield text(LEFT - 16, top - 116, title, 20, INK, "start")
    yield box(LEFT - 16, top - 20, 1024, 276, "#f3f0e8")
    for first, rows in ((0, 5), (112, 5), (224, 1)):
        yield box(LEFT - 8, top + first - 8, 63 * HOLE, rows * HOLE, "url(#holes)")
    yield box(LEFT - 16, top + 82, 1024, 12, "#ddd8ca")
    yield line(f"{LEFT},{top + 238} {LEFT + 992},{top + 238}", "#2563eb", 2)
    yield line(f"{LEFT},{top + 224} {LEFT - 36},{top + 224}", GROUND, 4)
    yield tag(LEFT - 36, top + 224, ground_pin, GROUND)


def jumper(x: int, y: int, name: str, pin: int, colour: str) -> Iterator[str]:
    yield line(f"{x},{y} {x},{y - 48}", colour, 4) + tag(x, y - 48, pin, colour)
    yield text(x, y - 72, name, 12, colour)


def resistor(x: int, top: int, bottom: int, ohms: int) -> Iterator[str]:
    middle = (top + bottom) // 2
    yield line(f"{x},{top} {x},{bottom}", "#777", 2) + box(x - 6, middle - 16, 12, 32, "#dfbd85")
    for place, colour in enumerate(BANDS[ohms]):
        yield box(x - 6, middle - 11 + place * 7, 12, 4, colour)
