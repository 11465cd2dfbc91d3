from typing import Annotated

from msgspec import Meta, Struct

Port = Annotated[
    str,
    Meta(
        pattern=r"\A[^\x00-\x1f]{1,255}\Z",
        description='a serial port in quotes, such as "/dev/serial/by-id/…"',
    ),
]


class Die(Struct, frozen=True):
    port: Port | None = None  # None: found by USB id and handshake


TABLES = {"die": Die}
