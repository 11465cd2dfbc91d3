"""A controller's pixels as UDP packets. Pure."""

import struct
from collections.abc import Iterator

PORTS = {"ddp": 4048, "sacn": 5568}
DDP_HEADER = struct.Struct(">BBBBIH")  # flags, sequence, data type, destination, offset, length
DDP_PUSH = 0x01  # Show the frame now: set in its last packet.

_DDP_VERSION_1, _RGB_8_BIT, _DEFAULT_OUTPUT = 0x40, 0x0B, 0x01
_DDP_BYTES = 1440
_UNIVERSE_BYTES = 510  # 170 pixels, so that none is split between two universes
_PRIORITY = 100  # sACN's default


def ddp(rgb: bytes, count: int) -> Iterator[bytes]:
    """`count` is the number of frames sent before this one."""
    for offset in range(0, len(rgb), _DDP_BYTES):
        data = rgb[offset : offset + _DDP_BYTES]
        flags = _DDP_VERSION_1 | (DDP_PUSH if offset + len(data) == len(rgb) else 0)
        fields = (flags, count % 15 + 1, _RGB_8_BIT, _DEFAULT_OUTPUT, offset, len(data))
        yield DDP_HEADER.pack(*fields) + data


def sacn(rgb: bytes, count: int, sender: bytes) -> Iterator[bytes]:
    """E1.31 data packets, from universe 1 on. `sender` is this source's id, of 16 bytes."""
    for universe, offset in enumerate(range(0, len(rgb), _UNIVERSE_BYTES), start=1):
        slots = b"\0" + rgb[offset : offset + _UNIVERSE_BYTES]  # Start code 0 means levels.
        levels = _layer(struct.pack(">BBHHH", 0x02, 0xA1, 0, 1, len(slots)) + slots)
        source = struct.pack(">I64sBHBBH", 0x02, b"Hopbox", _PRIORITY, 0, count % 256, 0, universe)
        root = _layer(struct.pack(">I16s", 0x04, sender) + _layer(source + levels))
        yield struct.pack(">HH12s", 0x10, 0, b"ASC-E1.17") + root


def _layer(body: bytes) -> bytes:
    """Each of sACN's three layers starts with fixed flags and its own length."""
    return struct.pack(">H", 0x7000 | len(body) + 2) + body
