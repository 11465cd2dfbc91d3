"""The backup's file: a ZIP of `backup.json`, the save, and the data folder's other parts."""

import io
import struct
import zipfile
import zlib

import msgspec
from msgspec import Struct

from hopbox.common.errors import HopboxError
from hopbox.store import portable
from hopbox.store.backup import parts
from hopbox.store.files import SAVE
from hopbox.store.reading import Newer
from hopbox.store.tables import Tables
from hopbox.words import Words

FORMAT = 1
ABOUT = "backup.json"
LIMIT_BYTES = 32 * 2**20  # of the file, and of all that is in it; twice the longest history
MOST_FILES = 1000
_ENTRY = b"PK\1\2"  # starts each entry of a ZIP's directory
GARBLED = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    KeyError,
    RuntimeError,
    OverflowError,
    msgspec.DecodeError,
)


class Refused(HopboxError):
    def __init__(self, reason: str) -> None:
        self.reason = reason
        super().__init__(self.told(Words()))

    def told(self, words: Words) -> str:
        return words(f"page.backup.{self.reason}", megabytes=LIMIT_BYTES // 2**20)


class Backup(Struct, frozen=True):
    tables: Tables
    files: dict[str, bytes]  # by their paths in the data folder


class _Format(Struct, frozen=True):
    hopbox_backup: int


class About(_Format, frozen=True):
    games: int
    files: list[str]


def pack(backup: Backup) -> bytes:
    about = About(FORMAT, portable.count_games(backup.tables), sorted(backup.files))
    contents = {ABOUT: msgspec.json.encode(about), SAVE: portable.image(backup.tables)}
    contents |= backup.files
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    size = max(file.tell(), sum(map(len, contents.values())))
    if size > LIMIT_BYTES or len(contents) > MOST_FILES:
        raise Refused("too-much")  # It could not be put back.
    return file.getvalue()


def unpack(data: bytes) -> Backup:
    """All of it is checked here, before anything is written."""
    # Entries are counted before the directory is parsed, which takes memory for each.
    if len(data) > LIMIT_BYTES or data.count(_ENTRY) > 2 * MOST_FILES:
        raise Refused("too-big")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _read(archive)
    except Newer:
        raise Refused("newer") from None
    except (*GARBLED, portable.Damaged):
        raise Refused("damaged" if ABOUT.encode() in data else "wrong") from None


def _read(archive: zipfile.ZipFile) -> Backup:
    # Some phones unpack a download. Zipped again, it has a folder around it.
    found = (name for name in archive.namelist() if name.rpartition("/")[2] == ABOUT)
    if (path := min(found, key=len, default=None)) is None:
        raise Refused("wrong")
    room = LIMIT_BYTES

    def read(name: str) -> bytes:
        nonlocal room
        entry = archive.getinfo(path.removesuffix(ABOUT) + name)
        room -= entry.file_size
        if room < 0:
            raise Refused("too-big")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused("wrong")  # The other kinds cannot be unpacked within a limit.
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    text = read(ABOUT)
    if msgspec.json.decode(text, type=_Format).hopbox_backup > FORMAT:
        raise Refused("newer")
    names = msgspec.json.decode(text, type=About).files
    if len(names) > MOST_FILES:
        raise Refused("too-big")
    if not all(map(parts.is_part, names)):
        raise Refused("unknown-part")
    return Backup(portable.read(read(SAVE)), {name: read(name) for name in names})
