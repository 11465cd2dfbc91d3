"""The effects, tunes and songs, each made once by the studio and kept in the data folder."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from hopbox.audio import studio
from hopbox.common.errors import HopboxError

EFFECTS = ("plane", "stamp", "freeze", "winner")
SONG_TYPES = (".mp3", ".ogg", ".oga", ".opus", ".flac", ".wav", ".aif", ".aiff")
LARGEST_SONG_BYTES = 120 * 2**20
MOST_SONGS = 50

_STUDIO = Path(studio.__file__).parent
SCORES = _STUDIO / "scores"
_NOT_SONGS = (".txt", ".jpg", ".jpeg", ".png", ".m3u", ".ini", ".db")  # as found beside an album


class Source(Struct, frozen=True):
    kind: Literal["effect", "tune", "song"]
    name: str  # an effect's name, or the path of a score or a song
    id: str  # changes whenever the sound would
    refusal: str = ""


class Record(Struct, frozen=True):
    source: Source
    path: Path
    seconds: float


class Song(Struct, frozen=True):
    name: str
    ready: bool
    refusal: str = ""  # names the file and the fix


def songs(owners: Path, folder: Path) -> list[Song]:
    """How each of the owner's songs is."""
    found = []
    for source in _owners_songs(owners):
        name = _printable(Path(source.name).name)
        try:
            found.append(Song(name, kept(source, folder) is not None))
        except HopboxError as error:
            found.append(Song(name, False, str(error)))
    return found


def sources(owners: Path) -> Iterator[Source]:
    for name in EFFECTS:
        yield Source("effect", name, _id(name))
    for score in sorted(SCORES.glob("*.toml")):
        yield Source("tune", str(score), _id(score.read_bytes()))
    yield from _owners_songs(owners)


def _owners_songs(folder: Path) -> Iterator[Source]:
    try:
        paths = sorted(path for path in folder.iterdir() if _may_be_a_song(path))
    except FileNotFoundError:
        return
    except OSError as error:
        yield Source(
            "song", str(folder), "", f"it cannot be read ({error.strerror}). Let all users read it"
        )
        return
    for number, path in enumerate(paths):
        with suppress(FileNotFoundError):
            found = path.stat()
            refusal = _refusal(path, found.st_size, number)
            yield Source("song", str(path), _id(path.name, found.st_size, found.st_mtime), refusal)


def path_of(source: Source, folder: Path) -> Path:
    return folder / f"{source.id}.flac"


def kept(source: Source, folder: Path) -> Record | None:
    """None if it has yet to be made. Raises HopboxError if it has been refused."""
    path = path_of(source, folder)
    refusal = source.refusal
    with suppress(OSError):
        refusal = refusal or path.with_suffix(".refused").read_text("utf-8", "replace")
    if refusal:
        raise HopboxError(f"{_printable(source.name)}: {refusal}.")
    with suppress(OSError, ZeroDivisionError), path.open("rb") as file:
        # FLAC's header holds the rate in 20 bits and, 8 bits later, the count of samples in 36.
        if (header := file.read(26)).startswith(b"fLaC"):
            bits = int.from_bytes(header[18:])
            return Record(source, path, (bits & 2**36 - 1) / (bits >> 44))
    return None


def _printable(name: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in name)


def _may_be_a_song(path: Path) -> bool:
    return not path.name.startswith(".") and path.suffix.lower() not in _NOT_SONGS


def _refusal(path: Path, size: int, number: int) -> str:
    if path.is_dir():
        return "it is a folder. Move its songs out of it"
    if not path.is_file() or path.suffix.lower() not in SONG_TYPES:
        return "it is no MP3, Ogg, FLAC or WAV file. Save it again as one of those"
    if size > LARGEST_SONG_BYTES:
        return f"it is larger than {LARGEST_SONG_BYTES >> 20} MiB. Save it as an MP3"
    if number >= MOST_SONGS:
        return f"the box takes {MOST_SONGS} songs. Take some out"
    return ""


def _id(*facts: object) -> str:
    return hashlib.sha256(_studio_version() + ascii(facts).encode()).hexdigest()[:16]


@cache
def _studio_version() -> bytes:
    code = [*sorted(_STUDIO.glob("*.py")), _STUDIO.parent / "levels.py"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in code)).digest()
