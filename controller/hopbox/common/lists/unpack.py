"""The program that `workbook.py` runs to turn a sheet into text.

It reads a line of JSON with its orders, then the file. It writes a line with the sheets' names,
then the sheet as JSON, or "damaged", or nothing if the sheet is missing or over a limit.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def main() -> None:
    order = json.loads(sys.stdin.buffer.readline())
    _limit_memory(order["memory"])
    names = None
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
        print(json.dumps(names), flush=True)
        for name in names:
            if order["sheet"] in (None, name):
                cells = _cells(book.get_sheet_by_name(name), order)
                if cells or order["sheet"] or name == names[-1]:
                    sys.stdout.write(json.dumps({"name": name, "cells": cells}))
                    return
    except MemoryError:
        sys.exit(1)
    except BaseException as error:  # the library's panics are no Exception
        if "limit exceeded" in str(error).lower():
            sys.exit(1)
        sys.stdout.write("" if names is None else "damaged")


def _limit_memory(most: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # only Linux is sure to have these limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _cells(sheet: CalamineSheet, order: dict[str, Any]) -> list[tuple[int, list[str]]]:
    if sheet.start is None:
        return []
    top, left = sheet.start
    found, size = [], 0
    for number, values in enumerate(sheet.to_python(), top + 1):
        if values.count("") < len(values):
            cells = [""] * left + [_text(value) for value in values]
            while not cells[-1]:
                cells.pop()
            found.append((number, cells))
            size += len(cells) + sum(map(len, cells))
            if len(found) > order["rows"] or size > order["characters"]:
                raise MemoryError
    return found


def _text(value: object) -> str:
    """As a CSV file would have it: the number 7 is "7", not "7.0"."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


if __name__ == "__main__":
    main()
