"""Reads one sheet of an .xlsx or .ods file, within limits of size, memory and time."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from hopbox.common.lists.rows import LIMIT_LINES, ListError, Row, make_row, shortened

LIMIT_UNPACKED = 20 * 1024 * 1024
LIMIT_MEMORY = 160 * 1024 * 1024
LIMIT_SECONDS = 20


def read_sheet(data: bytes, name: str | None, most: int) -> tuple[tuple[str, ...], str, list[Row]]:
    """The visible sheets, and the name and rows of that one, or else of the first that has any.

    A sheet may hold `most` characters.
    """
    # The library lays a sheet out as a full grid, and aborts its process if that does not fit.
    # One cell in the far corner is enough, so it gets a process of its own.
    program = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py"))]
    order = {"sheet": name, "memory": LIMIT_MEMORY, "rows": LIMIT_LINES, "characters": most}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LIMIT_UNPACKED:
                raise ListError("list.unpacks-too-big", megabytes=LIMIT_UNPACKED // 2**20)
        given = json.dumps(order).encode() + b"\n" + data
        done = subprocess.run(
            program, input=given, capture_output=True, timeout=LIMIT_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise ListError("list.sheet-too-big") from None
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        raise ListError("list.workbook") from None
    names, _, sheet = done.stdout.partition(b"\n")
    if not names or sheet == b"damaged":
        raise ListError("list.sheet-too-big" if done.returncode else "list.workbook")
    sheets = tuple(json.loads(names))
    if sheet and not done.returncode:
        found = json.loads(sheet)
        rows = (make_row(line, cells) for line, cells in found["cells"])
        return sheets, found["name"], [row for row in rows if row.filled]
    error = ListError("list.sheet-too-big" if sheets else "list.workbook")
    if sheets and name not in (None, *sheets):
        error = ListError("list.no-such-sheet", known=shortened(", ".join(sheets), 300))
    error.sheets = sheets
    raise error
