"""`hopbox roster FILE`: the names that the box would take from a class list."""

import argparse
import sys
from pathlib import Path

from hopbox.roster import LIMIT_BYTES, read_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a CSV or text file")


def main(args: argparse.Namespace) -> int:
    with args.file.open("rb") as file:
        data = file.read(LIMIT_BYTES + 1)
    names = read_names(data, str(args.file))
    # UTF-8 whatever the terminal claims, so that no name can fail to print.
    sys.stdout.buffer.write("".join(f"{name}\n" for name in names).encode())
    return 0
