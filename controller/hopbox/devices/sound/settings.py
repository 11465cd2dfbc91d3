from typing import Annotated

from msgspec import Meta, Struct

Card = Annotated[
    str,
    Meta(
        pattern=r"\A[\w-]{1,32}\Z",
        description='a card\'s short name from `aplay -l` in quotes, such as "Headphones"',
    ),
]


class Voice(Struct, frozen=True):
    card: Card | None = None  # an ALSA card's name; None: the first USB card, else the default
    words_per_minute: Annotated[int, Meta(ge=80, le=300)] = 165


TABLES = {"voice": Voice}
