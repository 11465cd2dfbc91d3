from typing import Annotated

from msgspec import Meta, Struct


class Voice(Struct, frozen=True):
    card: str | None = None  # an ALSA card's name; None: the first USB card, else the default
    words_per_minute: Annotated[int, Meta(ge=80, le=300)] = 165


TABLES = {"voice": Voice}
