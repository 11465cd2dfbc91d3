from typing import Annotated, Literal

from msgspec import Meta, Struct

USUAL_ADDRESSES = (0x3C, 0x3D)
Address = Annotated[
    int, Meta(ge=0x03, le=0x77, description="the I2C address with no quotes, such as 0x3C")
]


class Display(Struct, frozen=True):
    driver: Literal["ssd1306", "ssd1309", "sh1106"] = "ssd1309"
    bus: Annotated[int, Meta(ge=0, le=255)] = 1
    address: Address | None = None  # None: whichever of the usual two answers
    rotation: Literal[0, 180] = 0

    @property
    def addresses(self) -> tuple[int, ...]:
        return USUAL_ADDRESSES if self.address is None else (self.address,)


TABLES = {"display": Display}
