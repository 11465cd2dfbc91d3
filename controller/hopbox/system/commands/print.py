"""`hopbox print`: the paper kit."""

import argparse
from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.games import installed
from hopbox.printing import PAPERS, kit_pdf
from hopbox.system import settings_file
from hopbox.themes import file
from hopbox.themes.shipped import Shipped
from hopbox.themes.theme import USUAL_THEME, Theme
from hopbox.words import ENGLISH, Words, languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE", type=Path, required=True, help="PDF to write")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument("--language", type=str.lower, choices=languages(), default=ENGLISH)
    parser.add_argument(
        "--theme", metavar="NAME", help=f"{', '.join(Shipped(ENGLISH))}, or a theme's file"
    )
    parser.add_argument("--config", metavar="FILE", type=Path, help="settings with island names")


def main(args: argparse.Namespace) -> int:
    settings, problems = settings_file.load(args.config)
    if problems:  # the box plays on with defaults, but a kit with the wrong names wastes paper
        raise HopboxError("\n".join(map(str, problems)))
    words = Words(args.language)
    theme = _theme(args.theme, words)
    args.output.write_bytes(kit_pdf(installed(), settings.islands, words, args.paper, theme))
    print(f"Wrote {args.output}. Print it at actual size, on one side of the paper.")
    return 0


def _theme(name: str | None, words: Words) -> Theme | None:
    """None for the usual islands, whose names are in the settings."""
    shipped = Shipped(words.language)
    if name is None or name.lower() in shipped:
        return None if name is None or name.lower() == USUAL_THEME else shipped[name.lower()]
    if not Path(name).is_file():
        raise HopboxError(
            f"{name}: there is no such theme or file. Use {', '.join(shipped)}, or a file."
        )
    with Path(name).open("rb") as opened:
        return file.read(opened.read(file.LIMIT_BYTES + 1), name, words)
