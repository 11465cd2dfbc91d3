"""Applies SQLite's write-ahead log to a database's bytes (sqlite.org/fileformat2.html, section 4).

SQLite itself needs to write in order to read a log, and drops a damaged one without a word.
"""

import struct

_HEADER, _FRAME_HEADER = 32, 24
_BYTE_ORDER = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}  # of the checksums' words


def apply(database: bytes, log: bytes) -> tuple[bytearray, bool]:
    """The database at the log's last sound commit, and whether later commits were surely lost."""
    image, order = bytearray(database), _BYTE_ORDER.get(log[:4])
    if order is None or len(log) < _HEADER:
        return image, False
    page_size, salt = int.from_bytes(log[8:12]), log[16:24]
    sums = _add(order, (0, 0), log[:24])
    sound, dropped = sums == struct.unpack_from(">II", log, 24), 0
    pages: dict[int, bytes] = {}
    frame_size = _FRAME_HEADER + page_size
    for at in range(_HEADER, len(log) - frame_size + 1, frame_size):
        number, pages_at_commit, frame_salt, *expected = struct.unpack_from(">II8sII", log, at)
        if frame_salt != salt:  # left from an earlier lap of the file
            sound = False
            continue
        page = log[at + _FRAME_HEADER : at + frame_size]
        if sound:
            sums = _add(order, sums, log[at : at + 8] + page)
            sound = sums == tuple(expected)
        if not sound:
            dropped += pages_at_commit > 0
            continue
        pages[number] = page
        if pages_at_commit:
            image += bytes(max(0, pages_at_commit * page_size - len(image)))
            for number, page in pages.items():
                image[(number - 1) * page_size : number * page_size] = page
            pages.clear()
    return image, dropped > 1  # A power cut can tear the one commit that was under way.


def _add(order: str, sums: tuple[int, int], data: bytes) -> tuple[int, int]:
    first, second = sums
    for a, b in struct.iter_unpack(f"{order}II", data):
        first = (first + a + second) & 0xFFFFFFFF
        second = (second + b + first) & 0xFFFFFFFF
    return first, second
