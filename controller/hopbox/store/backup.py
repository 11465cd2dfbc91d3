"""A box's data as one file, and putting such a file back. Every function here blocks.

The file is a ZIP of `backup.json`, the save, and the files that devices list. Nothing else is ever
read or written, so no sign-in, key or password can be. What takes a store runs on its thread.
"""

import re
import struct
import zipfile
import zlib
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import IO

import msgspec
from msgspec import Struct

from hopbox import devices
from hopbox.common.disk import DRAFT, replacing
from hopbox.common.errors import HopboxError
from hopbox.store import database, history, journal, migrations, preferences, sessions
from hopbox.store.files import COPIES, SAVE, Newer, decode
from hopbox.store.keeper import DISK_TROUBLE
from hopbox.store.store import Store
from hopbox.store.tables import Tables
from hopbox.words import Words

FORMAT = 1
ABOUT = "backup.json"
LIMIT_BYTES = 80 * 2**20  # of the file, and of all that is in it; every other limit fits within it
MOST_FILES = 1000
_PIECE = 2**20  # Large things move in pieces, since a small Pi has no memory for a spare copy.
_ENTRY = b"PK\1\2"  # starts each entry of a ZIP's directory
_PLAIN = re.compile(r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,99}')
_GARBLED = (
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

    @property
    def games(self) -> int:
        return bool(self.tables["game"]) + len(self.tables["past"])

    @property
    def tally(self) -> database.Tally:
        return database.Tally(total=self.tables.total)


class Copy(Struct, frozen=True):
    """What the box held before a restore."""

    number: int
    games: int


class _Format(Struct, frozen=True):
    hopbox_backup: int


class _About(_Format, frozen=True):
    games: int
    files: list[str]


def gather(store: Store) -> Backup:
    try:
        paths = {name: store.folder / name for name in _present(store.folder)}
        if sum(path.stat().st_size for path in paths.values()) > LIMIT_BYTES:
            raise Refused("too-much")
        files = {name: path.read_bytes() for name, path in paths.items()}
    except OSError:
        raise Refused("unreadable") from None
    if (tables := store.copy()) is None:
        raise Refused("unreadable")
    return Backup(tables, files)


def pack(backup: Backup, file: IO[bytes]) -> None:
    """It writes nothing but `file`, so it works with a failing disk."""
    _zip(backup, database.image_of(backup.tables, backup.tally), file)


def _zip(backup: Backup, save: bytes, file: IO[bytes]) -> None:
    about = msgspec.json.encode(_About(FORMAT, backup.games, sorted(backup.files)))
    contents = {ABOUT: about, SAVE: save, **backup.files}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in contents.items():
            with archive.open(name, "w") as entry:
                for at in range(0, len(data), _PIECE):
                    entry.write(data[at : at + _PIECE])
    size = max(file.tell(), sum(map(len, contents.values())))
    if size > LIMIT_BYTES or len(contents) > MOST_FILES:
        raise Refused("too-much")  # It could not be put back.


def unpack(file: IO[bytes]) -> Backup:
    """All of it is checked here, before anything is written."""
    # Entries are counted before the directory is parsed, which takes memory for each.
    entries, is_ours = 0, False
    file.seek(0)
    for piece in iter(partial(file.read, _PIECE), b""):
        entries, is_ours = entries + piece.count(_ENTRY), is_ours or ABOUT.encode() in piece
        if file.tell() > LIMIT_BYTES or entries > 2 * MOST_FILES:
            raise Refused("too-big")
    try:
        with zipfile.ZipFile(file) as archive:
            return _read(archive)
    except _GARBLED:
        raise Refused("damaged" if is_ours else "wrong") from None


def _read(archive: zipfile.ZipFile) -> Backup:
    # Some phones unpack a download. Zipped again, it has a folder around it.
    found = (name for name in archive.namelist() if name.rpartition("/")[2] == ABOUT)
    if (path := min(found, key=len, default=None)) is None:
        raise Refused("wrong")
    room = LIMIT_BYTES

    def read(name: str) -> bytearray:
        nonlocal room
        entry = archive.getinfo(path.removesuffix(ABOUT) + name)
        room -= entry.file_size
        if room < 0:
            raise Refused("too-big")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused("wrong")  # The other kinds cannot be unpacked within a limit.
        data = bytearray()
        with archive.open(entry) as file:
            while piece := file.read(_PIECE):
                data += piece
        return data

    text = read(ABOUT)
    if msgspec.json.decode(text, type=_Format).hopbox_backup > FORMAT:
        raise Refused("newer")
    names = msgspec.json.decode(text, type=_About).files
    if len(names) > MOST_FILES:
        raise Refused("too-big")
    if not all(_is_part(name) or name == migrations.SPELLINGS for name in names):
        raise Refused("unknown-part")
    files, save = {name: bytes(read(name)) for name in names}, read(SAVE)
    try:
        tables, _, whole, _ = decode(save, files.get)
        _look_through(tables)
    except Newer:
        raise Refused("newer") from None
    except Exception:  # Rows can pass their checksums and still be anything at all.
        whole = False
    if not whole:
        raise Refused("damaged")
    return Backup(tables, {name: data for name, data in files.items() if _is_part(name)})


def _look_through(tables: Tables) -> None:
    """Raises unless a box could start from them."""
    preferences.read(tables)
    journal.in_play(tables)
    if tables["game"]:
        sessions.stored(tables)
        history.pack(tables, None)
    for _, past in history.newest_first(tables):
        if past.result:
            history.inflate(past.result)
        history.unpack(past)


def put_back(store: Store, backup: Backup) -> None:
    """All or nothing. What the box held is first kept as a copy, to go back to."""
    folder = store.folder
    if not store.can_restore or any(_is_linked(folder, name) for name in backup.files):
        raise Refused("cannot-write")
    before = gather(store)
    copy = copy_path(folder, max(_numbers(folder), default=0) + 1)
    try:
        _keep(before, copy)
        store.replace(backup.tables, dict.fromkeys(before.files) | backup.files)
    except DISK_TROUBLE:
        if store.can_restore:  # The old save is surely on disk, and the room is needed.
            with suppress(OSError):
                copy.unlink()
        raise Refused("cannot-write") from None


def _keep(backup: Backup, path: Path) -> None:
    """Two saves are in memory by now, so the bytes of this one are made on disk."""
    with replacing(path) as draft:
        database.write(draft, backup.tables, backup.tally)
        save = draft.read_bytes()
        with draft.open("wb") as file:
            _zip(backup, save, file)


def copies(folder: Path) -> list[Copy]:
    """The newest first."""
    found = []
    for number in sorted(_numbers(folder), reverse=True):
        with suppress(*_GARBLED), zipfile.ZipFile(copy_path(folder, number)) as file:
            found.append(Copy(number, msgspec.json.decode(file.read(ABOUT), type=_About).games))
    return found


def copy_path(folder: Path, number: int) -> Path:
    return folder / COPIES.replace("*", str(number))


def _numbers(folder: Path) -> list[int]:
    ends = (path.stem.rpartition("-")[2] for path in folder.glob(COPIES))
    return [int(end) for end in ends if end.isdecimal()]


def _patterns() -> list[str]:
    """Each device lists its own, as `BACKED_UP` in its phone.py. They may hold a `*`."""
    modules = (module for _, module in devices.modules("phone"))
    return [name for module in modules for name in getattr(module, "BACKED_UP", ())]


def _is_part(name: str) -> bool:
    steps = name.split("/")
    return (
        all(map(_PLAIN.fullmatch, steps))
        and not name.endswith(DRAFT)
        and any(
            each.count("/") == len(steps) - 1 and fnmatchcase(name, each) for each in _patterns()
        )
    )


def _present(folder: Path) -> list[str]:
    """A link is left out, for it could lead anywhere."""
    paths = (path for pattern in _patterns() for path in folder.glob(pattern) if path.is_file())
    names = (path.relative_to(folder).as_posix() for path in paths)
    return sorted(name for name in names if _is_part(name) and not _is_linked(folder, name))


def _is_linked(folder: Path, name: str) -> bool:
    return (folder / name).resolve() != folder.resolve() / name
