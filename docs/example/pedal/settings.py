from typing import Annotated

from msgspec import Meta, Struct


class Pedal(Struct, frozen=True):
    pin: Annotated[int, Meta(ge=0, le=27)] = 0


TABLES = {"pedal": Pedal}
