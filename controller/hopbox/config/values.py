"""Whether one value will do for one setting, and if not, what would."""

import ipaddress
import re
from collections.abc import Iterable
from typing import Any, Literal, get_args, get_origin

import msgspec

from hopbox.errors import HopboxError
from hopbox.settings import I2C_PINS, Settings

# "table.key", and its type
TYPES: dict[str, Any] = {
    f"{table.name}.{key}": kind
    for table in msgspec.structs.fields(Settings)
    for key, kind in table.type.__annotations__.items()
}
INPUTS = ("pins.keys", "pins.go", "pins.stop", "pins.undo", "pins.hourglass")
OUTPUTS = ("pins.islands", "pins.airport", "pins.buzzer")

_LENGTHS = {
    "pins.islands": 10, "pins.airport": 3, "pins.keys": 6, "islands.names": 10, "islands.pairs": 5,
}  # fmt: skip
_PATTERNS = {
    "die.port": r"[^\x00-\x1f]{1,255}",
    "voice.card": r"[\w-]{1,32}",
    "pages.hosts": r"[\w.-]{1,253}",
}
_WANTED = {
    "pins.islands": "a list of 10 BCM pin numbers from 0 to 27",
    "pins.airport": "a list of 3 BCM pin numbers from 0 to 27",
    "pins.keys": "a list of 6 BCM pin numbers from 0 to 27",
    "display.address": "the I2C address with no quotes, such as 0x3C",
    "islands.names": "a list of 10 names in quotes, each of 1 to 24 letters",
    "islands.pairs": "5 pairs that use each island from 1 to 10 once, such as [[1, 2], [3, 4], …]",
    "die.port": 'a serial port in quotes, such as "/dev/serial/by-id/…"',
    "voice.card": 'a card\'s short name from `aplay -l` in quotes, such as "Headphones"',
    "pages.address": 'one of the box\'s IP addresses in quotes, or "0.0.0.0" for all',
    "pages.hosts": 'a list of bare host names in quotes, such as ["hopbox.lan"]',
    "pages.on": "true or false, with no quotes",
}


class BadValue(HopboxError):
    pass


def check(key: str, value: Any) -> Any:
    """The value as the setting holds it, or a BadValue that says what is wrong and the fix."""
    kind = TYPES[key]
    if isinstance(value, str) and get_origin(kind) is Literal:
        value = value.lower().replace(".", "")  # RPi.GPIO is rpigpio.
    if key == "islands.names" and isinstance(value, list):
        value = [" ".join(name.split()) if isinstance(name, str) else name for name in value]
    try:
        if value != value:  # NaN is inside no range, and outside none.
            raise ValueError
        clean = msgspec.convert(value, kind)
        _check_text(key, clean)
    except (msgspec.ValidationError, ValueError):
        raise BadValue(f"{key} cannot be {show(value)}. Give {wanted(key)}.") from None
    if key in _LENGTHS and len(clean) != _LENGTHS[key]:
        raise BadValue(f"{key} lists {len(clean)}, not {_LENGTHS[key]}. Give {wanted(key)}.")
    if key in INPUTS + OUTPUTS:
        _check_pins(key, as_tuple(clean))
    elif key == "islands.names" and (name := _repeated(name.casefold() for name in clean)):
        raise BadValue(f"{key} has {show(name)} twice. Give each island a name of its own.")
    elif key == "islands.pairs" and (island := _repeated(n for pair in clean for n in pair)):
        raise BadValue(f"{key} has island {island} twice. Give {wanted(key)}.")
    return clean


def wanted(key: str) -> str:
    if key in _WANTED:
        return _WANTED[key]
    kind = TYPES[key]
    if get_origin(kind) is Literal:
        return " or ".join(show(choice) for choice in get_args(kind))
    if type(None) in get_args(kind):
        kind = get_args(kind)[0]
    number, limits = get_args(kind)
    noun = "a whole number" if number is int else "a number"
    if key in INPUTS + OUTPUTS:
        noun = "a BCM pin number"
    return f"{noun} from {limits.ge:g} to {limits.le:g}, with no quotes"


def show(value: object) -> str:
    """Short, on one line, and about as it is written in TOML."""
    try:
        text = str(value) if type(value) is float else msgspec.json.encode(value).decode()
    except (ValueError, RecursionError):
        text = "that"
    text = "".join(c if c.isprintable() else "?" for c in text[:61])
    return text if len(text) <= 60 else text[:59] + "…"


def as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _check_text(key: str, value: Any) -> None:
    if key == "pages.address" and value != "localhost":
        ipaddress.ip_address(value)
    if key in _PATTERNS and not all(re.fullmatch(_PATTERNS[key], text) for text in as_tuple(value)):
        raise ValueError
    if key == "islands.names" and re.search(r"[\x00-\x1f\x7f-\x9f]", "".join(value)):
        raise ValueError


def _check_pins(key: str, pins: tuple[int, ...]) -> None:
    if (pin := _repeated(pins)) is not None:
        raise BadValue(f"{key} uses pin {pin} twice. Give each part a pin of its own.")
    for pin in pins:
        if pin in I2C_PINS:
            raise BadValue(f"{key} uses pin {pin}, which is the OLED's (I2C). Choose another.")


def _repeated(items: Iterable[Any]) -> Any:
    seen = set()
    for item in items:
        if item in seen:
            return item
        seen.add(item)
    return None
