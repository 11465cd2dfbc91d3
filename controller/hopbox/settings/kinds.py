"""The kinds of value that the box's own settings hold, each with its limits and its wording."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from hopbox.common.errors import HopboxError

I2C_PINS = (2, 3)  # SDA, SCL


def _check_pins(value: int | tuple[int, ...]) -> None:
    pins = value if isinstance(value, tuple) else (value,)
    for pin in _repeated(pins):
        raise HopboxError(f"uses GPIO {pin} twice. Give each part a pin of its own.")
    for pin in sorted(set(pins) & set(I2C_PINS)):
        raise HopboxError(f"uses GPIO {pin}, which is the OLED's (I2C). Choose another.")


def _check_names(names: tuple[str, ...]) -> None:
    for name in _repeated([name.casefold() for name in names]):
        raise HopboxError(f'has "{name}" twice. Give each island a name of its own.')


def _check_pairs(pairs: tuple[tuple[int, int], ...]) -> None:
    for island in _repeated([island for pair in pairs for island in pair]):
        raise HopboxError(f"has island {island} twice. Use each island from 1 to 10 once.")


def _check_address(address: str) -> None:
    from ipaddress import ip_address

    if address != "localhost":
        ip_address(address)


def _repeated(items: Sequence[object]) -> list[object]:
    return [item for at, item in enumerate(items) if item in items[:at]]


def _list_of(length: int, description: str, **extra: object) -> Meta:
    return Meta(min_length=length, max_length=length, description=description, extra=extra)


def pin_list(length: int) -> Meta:
    return _list_of(length, f"a list of {length} BCM pin numbers from 0 to 27", check=_check_pins)


PinNumber = Annotated[int, Meta(ge=0, le=27)]
Pin = Annotated[
    PinNumber,
    Meta(description="a BCM pin number from 0 to 27, with no quotes", extra={"check": _check_pins}),
]
Island = Annotated[int, Meta(ge=1, le=10)]
IslandName = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]{1,24}\Z")]
IslandNames = Annotated[
    tuple[IslandName, ...],
    _list_of(
        10,
        "a list of 10 names in quotes, each of 1 to 24 letters",
        tidy=lambda name: " ".join(name.split()),
        check=_check_names,
    ),
]
IslandPairs = Annotated[
    tuple[tuple[Island, Island], ...],
    _list_of(
        5,
        "5 pairs that use each island from 1 to 10 once, such as [[1, 2], [3, 4], …]",
        check=_check_pairs,
    ),
]
Address = Annotated[
    str,
    Meta(
        description='one of the box\'s IP addresses in quotes, or "0.0.0.0" for all',
        extra={"check": _check_address},
    ),
]
HostNames = Annotated[
    tuple[Annotated[str, Meta(pattern=r"\A[\w.-]{1,253}\Z")], ...],
    Meta(description='a list of bare host names in quotes, such as ["hopbox.lan"]'),
]
