"""`hopbox roster FILE`: the names that the box would take from a class list."""

import argparse
import sys
from pathlib import Path

from hopbox.roster import LIMIT_BYTES, read_class


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a CSV or text file")


def main(args: argparse.Namespace) -> int:
    with args.file.open("rb") as file:
        data = file.read(LIMIT_BYTES + 1)
    children = read_class(data, str(args.file))
    # UTF-8 whatever the terminal claims, so that no name can fail to print.
    sys.stdout.buffer.write("".join(f"{child.name}\n" for child in children).encode())
    if guess := next((child for child in children if child.swapped), None):
        print(
            f"{args.file}: line {guess.line}: no heading says which name comes first, so this was"
            f' read as "{guess.name}". If it is "{guess.swapped}", add a first row that names the'
            ' columns "First name" and "Last name".',
            file=sys.stderr,
        )
    return 0
