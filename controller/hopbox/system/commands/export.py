"""`hopbox export`: the latest game's record."""

import argparse
import sys
from pathlib import Path

from hopbox.common import places
from hopbox.store import export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        help=f"the saves (default: {places.BOX_SAVES} if it exists, else those of `hopbox sim`)",
    )


def main(args: argparse.Namespace) -> int:
    sys.stdout.buffer.write(export(args.data_dir or places.box_saves()).encode())
    return 0
