"""Reads one sheet of an .xlsx or .ods file, within limits of size, memory and time."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

import msgspec

from hopbox.people.lists.reading import ListError
from hopbox.people.lists.rows import LIMIT_LINES, Row, make_row

LIMIT_UNPACKED = 20 * 1024 * 1024
LIMIT_MEMORY = 160 * 1024 * 1024
LIMIT_SECONDS = 20


class Sheet(msgspec.Struct, frozen=True):
    name: str
    cells: list[tuple[int, list[str]]]  # each row that holds something, with its number

    @property
    def rows(self) -> list[Row]:
        rows = (make_row(line, cells) for line, cells in self.cells)
        return [row for row in rows if row.filled]


def read_sheet(data: bytes, name: str | None, most: int) -> tuple[tuple[str, ...], Sheet | None]:
    """The visible sheets' names, and that sheet, or else the first that holds anything.

    The sheet is None if it is not there, or has more than `most` characters or too many rows.
    """
    _check_size(data)
    # The library lays a sheet out as a full grid, and aborts its process if that does not fit.
    # One cell in the far corner is enough, so it gets a process of its own.
    program = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py"))]
    order = {"sheet": name, "memory": LIMIT_MEMORY, "rows": LIMIT_LINES, "characters": most}
    try:
        done = subprocess.run(
            program,
            input=msgspec.json.encode(order) + b"\n" + data,
            capture_output=True,
            timeout=LIMIT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise ListError("roster.sheet-too-big") from None
    except OSError:
        raise ListError("roster.workbook") from None
    names, _, sheet = done.stdout.partition(b"\n")
    if not names or sheet == b"damaged":
        raise ListError("roster.workbook" if done.returncode == 0 else "roster.sheet-too-big")
    sheets = msgspec.json.decode(names, type=tuple[str, ...])
    return sheets, msgspec.json.decode(sheet, type=Sheet) if sheet and not done.returncode else None


def _check_size(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise ListError("roster.workbook") from None
    if size > LIMIT_UNPACKED:
        raise ListError("roster.unpacks-too-big", megabytes=LIMIT_UNPACKED // 2**20)
