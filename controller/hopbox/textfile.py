"""Text files as people really save them: from Notepad, a spreadsheet or a Mac."""

import codecs
import stat
from pathlib import Path

from hopbox.errors import HopboxError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins the same way
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text with no BOM and plain newlines. Never raises."""
    return _decode(data).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, or a HopboxError that gives the fix."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise HopboxError(f"{path}: this is a folder. Give the name of a file in it.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise HopboxError(f"{path}: there is no such file. Check the name.") from None
    except PermissionError:
        raise HopboxError(f"{path}: this user may not read it. Check its permissions.") from None
    except OSError as error:
        raise HopboxError(f"{path}: {error.strerror}. Check the name and the disk.") from None
    if len(data) > limit:
        raise HopboxError(
            f"{path}: the file is larger than {limit:,} bytes. Check that it is the right one."
        )
    text = decode(data)
    if "\0" in text:
        raise HopboxError(f"{path}: this is not a text file. Save it as plain text (UTF-8).")
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Text never holds a zero byte, but half of each UTF-16 space, digit and newline is one.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(4 * min(even, odd), len(data) // 32):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
