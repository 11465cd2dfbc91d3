"""`hopbox print`: the paper kit."""

import argparse
from pathlib import Path

from hopbox import config
from hopbox.errors import HopboxError
from hopbox.games import installed
from hopbox.kit import PAPERS, kit_pdf
from hopbox.words import ENGLISH, Words, languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE", type=Path, required=True, help="PDF to write")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument("--language", type=str.lower, choices=languages(), default=ENGLISH)
    parser.add_argument("--config", metavar="FILE", type=Path, help="settings with island names")


def main(args: argparse.Namespace) -> int:
    settings, problems = config.load(args.config)
    if problems:  # the box plays on with defaults, but a kit with the wrong names wastes paper
        raise HopboxError("\n".join(map(str, problems)))
    args.output.write_bytes(
        kit_pdf(installed(), settings.islands, Words(args.language), args.paper)
    )
    print(f"Wrote {args.output}. Print it at actual size, on one side of the paper.")
    return 0
