"""The owner's songs. Each is converted once, and the copy is kept in the data folder."""

import hashlib
import logging
import signal
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from hopbox.audio import programs
from hopbox.audio.files import need_room
from hopbox.audio.tracks import Track
from hopbox.audio.worker import Urgency, Worker
from hopbox.common.disk import replacing
from hopbox.common.errors import HopboxError

TYPES = (".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac", ".wav", ".aif", ".aiff")
NOT_A_SONG = "no MP3, M4A, Ogg, FLAC or WAV file. Save it again as one of those"
LARGEST_BYTES = 120 * 2**20
MOST = 50
REFUSED = 3  # the converter's exit status when the fault is in the song

_CONVERTER = 2  # Raise this to have every song converted again.
_BESIDE_AN_ALBUM = (".txt", ".jpg", ".jpeg", ".png", ".m3u", ".ini", ".db")

log = logging.getLogger(__name__)


class Song(Struct, frozen=True):
    path: Path
    id: str  # changes whenever the file does
    track: Track | None = None  # once it is ready
    refusal: str = ""  # names the file and the fix

    @property
    def name(self) -> str:
        return _printable(self.path.name)


def listed(folder: Path, copies: Path) -> list[Song]:
    """How each song in the folder is."""
    return [_look_up(path, id, why, copies) for path, id, why in _files(folder)]


class Songs:
    """Has those converted that need it. Nothing here blocks."""

    def __init__(self, folder: Path, copies: Path, worker: Worker) -> None:
        self.folder, self.copies = folder, copies
        self.ready: list[Track] = []  # replaced whole, so any thread may read it
        self._worker = worker
        self._refusals: set[str] = set()

    def look(self) -> None:
        """For songs that have come or gone."""
        self._worker.add("songs", Urgency.AWAITED, self._look)

    def convert_again(self, damaged: Path) -> None:
        def job() -> None:
            damaged.unlink(missing_ok=True)
            self._look()

        if damaged.parent == self.copies:
            self._worker.add(damaged, Urgency.AWAITED, job)

    def _look(self) -> None:
        songs = listed(self.folder, self.copies)
        self.ready = [song.track for song in songs if song.track]
        for song in songs:
            if song.refusal and song.refusal not in self._refusals:
                log.warning("%s", song.refusal)
        self._refusals = {song.refusal for song in songs}
        wanted = {song.id for song in songs}
        for path in self.copies.glob("*.*"):
            if path.stem not in wanted:
                path.unlink(missing_ok=True)
        for song in songs:
            if not (song.track or song.refusal):
                self._worker.add(song.id, Urgency.SONG, partial(self._convert, song))

    def _convert(self, song: Song) -> None:
        need_room(self.copies)
        copy = self.copies / f"{song.id}.flac"
        try:
            with replacing(copy) as part:
                self._run_converter(song, part)
        except _Refused as refusal:
            copy.with_suffix(".refused").write_text(str(refusal), "utf-8")
        self._look()

    def _run_converter(self, song: Song, target: Path) -> None:
        program = self._worker.tool(song.id, lambda: _Converter(song.path, target)).program
        last_words = program.communicate()[0].decode(errors="replace").strip().rpartition("\n")[2]
        if program.returncode:
            self._worker.check()
            if program.returncode == REFUSED:
                raise _Refused(last_words)
            if -program.returncode in (signal.SIGSEGV, signal.SIGABRT):
                raise _Refused("it crashed the decoder. Save it again")
            raise HopboxError(f"{song.name}: not made ready ({last_words or 'it crashed'}).")


class _Converter:
    def __init__(self, song: Path, target: Path) -> None:
        self.program = programs.start("song_program", song, target)

    def close(self) -> None:
        programs.stop(self.program)


class _Refused(Exception):
    pass


def _files(folder: Path) -> Iterator[tuple[Path, str, str]]:
    """Each with its id, and with why it is refused unread, if it is."""
    try:
        paths = sorted(path for path in folder.iterdir() if _may_be_a_song(path))
    except FileNotFoundError:
        return
    except OSError as error:
        yield folder, "", f"it cannot be read ({error.strerror}). Let all users read it"
        return
    for number, path in enumerate(paths):
        with suppress(FileNotFoundError):
            found = path.stat()
            facts = ascii((_CONVERTER, path.name, found.st_size, found.st_mtime))
            id = hashlib.sha256(facts.encode()).hexdigest()[:16]
            yield path, id, _refusal(path, found.st_size, number)


def _look_up(path: Path, id: str, why: str, copies: Path) -> Song:
    copy = copies / f"{id}.flac"
    with suppress(OSError):
        why = why or copy.with_suffix(".refused").read_text("utf-8", "replace")
    if why:
        return Song(path, id, refusal=f"{_printable(str(path))}: {why}.")
    # The length is read here by hand, so that the box's own process need load no decoder.
    with suppress(OSError, ZeroDivisionError), copy.open("rb") as file:
        # FLAC's header holds the rate in 20 bits and, 8 bits later, the count of samples in 36.
        if (header := file.read(26)).startswith(b"fLaC"):
            bits = int.from_bytes(header[18:])
            return Song(path, id, Track(id, copy, (bits & 2**36 - 1) / (bits >> 44)))
    return Song(path, id)


def _printable(name: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in name)


def _may_be_a_song(path: Path) -> bool:
    return not path.name.startswith(".") and path.suffix.lower() not in _BESIDE_AN_ALBUM


def _refusal(path: Path, size: int, number: int) -> str:
    if path.is_dir():
        return "it is a folder. Move its songs out of it"
    if path.suffix.lower() == ".m4p":
        return "it is locked to Apple's players. Use a copy that was bought, or taken from a CD"
    if not path.is_file() or path.suffix.lower() not in TYPES:
        return f"it is {NOT_A_SONG}"
    if size > LARGEST_BYTES:
        return f"it is larger than {LARGEST_BYTES >> 20} MiB. Save it as an MP3"
    if number >= MOST:
        return f"the box takes {MOST} songs. Take some out"
    return ""
