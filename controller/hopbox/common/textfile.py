"""Text files as people really save them: from Notepad, a spreadsheet or a Mac."""

import codecs
import io
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from hopbox.common.errors import HopboxError

_CHUNK = 64 * 1024
# A wider choice would turn Muñoz into Muńoz.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman"
# A few names say little about their encoding, and far more files come from Windows than old Macs.
_ODDS = {"MacRoman": 0.75}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, Windows-1252 or Mac Roman, with no BOM and plain newlines. Never raises."""
    text = data.decode(_encoding(data), "replace")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, or a HopboxError that gives the fix."""
    with _opened(path, limit) as file:
        return _as_text(path, decode(b"".join(_chunks(path, file, limit))))


def lines(path: Path, limit: int, longest: int) -> Iterator[tuple[int, str]]:
    """Each line that holds something, with its number. Only one is in memory at a time."""
    number, begun = 1, ""
    with _opened(path, limit) as file:
        for text in chain(_decoded(_chunks(path, file, limit)), ["\n"]):
            first, *rest = _as_text(path, text).split("\n")
            begun += first
            if len(begun) > longest:
                raise HopboxError(
                    f"{path}: line {number}: this line has over {longest:,} characters."
                    " Check that this is the right file."
                )
            if rest:
                ended, begun = [begun, *rest[:-1]], rest[-1]
                if "".join(ended).strip():  # spares a file of blank lines a look at each
                    yield from ((at, line) for at, line in enumerate(ended, number) if line)
                number += len(ended)


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    start = next(chunks, b"")
    decoder = codecs.getincrementaldecoder(_encoding(start))("replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    yield from map(newlines.decode, chain([start], chunks))
    yield newlines.decode(b"", final=True)


def _encoding(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:
        return "utf-8"  # so that a Pi does not load the detector at each start, for its settings
    import chardet

    found = chardet.detect_all(data, ignore_threshold=True, include_encodings=_ENCODINGS.split())
    best = max(found, key=lambda it: it["confidence"] * _ODDS.get(it["encoding"] or "", 1))
    return best["encoding"] or "utf-8"


@contextmanager
def _opened(path: Path, limit: int) -> Iterator[BinaryIO]:
    try:
        found = path.stat()
        if stat.S_ISDIR(found.st_mode):
            raise HopboxError(f"{path}: this is a folder. Give the name of a file in it.")
        _check_size(path, found.st_size, limit)
        with path.open("rb") as file:
            yield file
    except (FileNotFoundError, NotADirectoryError):
        raise HopboxError(f"{path}: there is no such file. Check the name.") from None
    except PermissionError:
        raise HopboxError(f"{path}: this user may not read it. Check its permissions.") from None
    except OSError as error:
        raise HopboxError(f"{path}: {error.strerror}. Check the name and the disk.") from None


def _chunks(path: Path, file: BinaryIO, limit: int) -> Iterator[bytes]:
    size = 0
    while chunk := file.read(_CHUNK):
        size += len(chunk)
        _check_size(path, size, limit)  # a pipe has no size until it is read
        yield chunk


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise HopboxError(
            f"{path}: the file is larger than {limit:,} bytes. Check that it is the right one."
        )


def _as_text(path: Path, text: str) -> str:
    if "\0" in text:
        raise HopboxError(f"{path}: this is not a text file. Save it as plain text (UTF-8).")
    return text
