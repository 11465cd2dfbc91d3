"""`hopbox roster FILE`: the names that the box would take from a class list."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.common.lists import shortened
from hopbox.people.lists import LIMIT_BYTES, Column, Reading, Unreadable, read_list
from hopbox.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a text, CSV, .xlsx or .ods file")
    parser.add_argument("--sheet", metavar="NAME", help="the sheet to read, if not the first")
    parser.add_argument(
        "--column",
        metavar="N",
        type=int,
        action="append",
        default=[],
        help="the column of the names, from 1; give it again for the surnames",
    )


def main(args: argparse.Namespace) -> int:
    with args.file.open("rb") as file:
        data = file.read(LIMIT_BYTES + 1)
    try:
        reading = read_list(data, str(args.file), columns=args.column, sheet=args.sheet)
    except Unreadable as error:
        offers = list(_other_sheets(error.sheets, error.sheet))
        if len(error.columns) > 1:
            offers.append(f"--column chooses among {_listed(error.columns)}.")
        raise HopboxError("\n".join([str(error), *offers])) from None
    # UTF-8 whatever the terminal claims, so that no name can fail to print.
    sys.stdout.buffer.write("".join(f"{child.name}\n" for child in reading.children).encode())
    sys.stdout.flush()
    for remark in _remarks(reading, args):
        print(f"{args.file}: {remark}", file=sys.stderr)
    return 0


def _remarks(reading: Reading, args: argparse.Namespace) -> Iterator[str]:
    for line in reading.left_out:
        yield f'line {line.line}: left out "{line.text}": {Words()(line.reason)}.'
    if guess := next((child for child in reading.children if child.swapped), None):
        yield (
            f"line {guess.line}: no heading says which name comes first, so this was"
            f' read as "{guess.name}". If it is "{guess.swapped}", add a first row that names the'
            ' columns "First name" and "Last name".'
        )
    # No heading tells these from the chosen ones, so they may hold children too.
    used = {column.heading for column in reading.columns if column.number in reading.chosen}
    rivals = [c for c in reading.columns if c.number not in reading.chosen and c.heading in used]
    if rivals and not args.column:
        yield f"did not read {_listed(rivals)}. If the names are there, choose with --column."
    if args.sheet is None:
        yield from _other_sheets(reading.sheets, reading.sheet)


def _listed(columns: Sequence[Column]) -> str:
    return ", ".join(f'column {it.number} ("{it.heading or it.examples[0]}")' for it in columns)


def _other_sheets(sheets: Sequence[str], read: str | None) -> Iterator[str]:
    others = ", ".join(f'"{name}"' for name in sheets if name != read)
    if read and others:
        yield shortened(f'read the sheet "{read}". --sheet chooses another: {others}.', 400)
