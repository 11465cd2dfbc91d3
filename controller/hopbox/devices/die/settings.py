from msgspec import Struct


class Die(Struct, frozen=True):
    port: str | None = None  # None: found by USB id and handshake


TABLES = {"die": Die}
