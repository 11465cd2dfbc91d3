from typing import Annotated, Literal

from msgspec import Meta, Struct

Address = Annotated[
    int, Meta(ge=0x03, le=0x77, description="the I2C address with no quotes, such as 0x3C")
]


class Display(Struct, frozen=True):
    driver: Literal["ssd1306", "ssd1309", "sh1106"] = "ssd1309"
    bus: Annotated[int, Meta(ge=0, le=255)] = 1
    address: Address = 0x3C
    rotation: Literal[0, 180] = 0


TABLES = {"display": Display}
