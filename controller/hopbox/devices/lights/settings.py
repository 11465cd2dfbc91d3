from typing import Annotated, Literal

from msgspec import Meta, Struct

from hopbox.settings import MARKERS

MOST_PIXELS = 300


def _one_or_each(hosts: tuple[str, ...]) -> None:
    if len(hosts) not in (0, 1, MARKERS):
        raise ValueError


Host = Annotated[
    str, Meta(pattern=r"\A([\w.-]{1,253}|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:]{0,36})\Z")
]
Hosts = Annotated[
    tuple[Host, ...],
    Meta(
        max_length=MARKERS,
        description='a list of 1 or 13 bare names or addresses in quotes, such as ["wled.local"]',
        extra={"check": _one_or_each},
    ),
]
Pixels = Annotated[int, Meta(ge=1, le=MOST_PIXELS)]


class Lights(Struct, frozen=True):
    hosts: Hosts = ()  # one for all the markers, or one for each
    protocol: Literal["ddp", "sacn"] = "ddp"
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None  # None: the protocol's own
    pixels: Pixels = 12  # for each marker


TABLES = {"lights": Lights}
