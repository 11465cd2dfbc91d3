"""The pins as a whole: no two parts on one, and no output where a key may be."""

from collections.abc import Container, Iterator
from itertools import combinations
from typing import Any

from hopbox.settings import NO_PIN, Pins

INPUTS = ("pins.keys", "pins.go", "pins.stop", "pins.undo", "pins.hourglass")
OUTPUTS = ("pins.islands", "pins.airport", "pins.buzzer")


def part_shared_pins(values: dict[str, Any], lines: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Take clashing settings out of `values`, and yield each with its message.

    An output gives way to a key, and otherwise the later line to the earlier. A key on the
    default pin of an output stays, and `spare_key_pins` then switches that output off.
    """
    told = set()
    while True:
        order = sorted(INPUTS + OUTPUTS, key=lambda k: (k in OUTPUTS, k in values and lines[k]))
        for first, second in combinations(order, 2):
            shared = set(_pins(values, first)) & set(_pins(values, second))
            if not shared:
                continue
            names = [key if key in values else f"{key} (by default)" for key in (first, second)]
            text = (
                f"GPIO {min(shared)} is used twice, by {names[0]} and {names[1]}. "
                "Give each a pin of its own."
            )
            if second in values:
                del values[second]
                yield second, text
                break
            if (first, second) not in told:
                told.add((first, second))
                yield first, text
        else:
            return


def spare_key_pins(values: dict[str, Any], key_pins: Container[int]) -> Iterator[int]:
    """Switch off each output on such a pin, and yield the pin.

    A key shorts its pin to ground, which can burn out a pin that is driven high.
    """
    for key in OUTPUTS:
        pins = _pins(values, key)
        yield from (pin for pin in pins if pin in key_pins)
        spared = tuple(NO_PIN if pin in key_pins else pin for pin in pins)
        values[key] = spared[0] if key == "pins.buzzer" else spared


def _pins(values: dict[str, Any], key: str) -> tuple[int, ...]:
    pins = values.get(key, getattr(Pins(), key.removeprefix("pins.")))
    return pins if isinstance(pins, tuple) else (pins,)
