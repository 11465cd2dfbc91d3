"""`hopbox doctor`. The exit status is 0 when nothing failed, else 1."""

import argparse
import logging
import re
import textwrap
from pathlib import Path

from hopbox.doctor import Computer, Finding, examine
from hopbox.places import BOX_SETTINGS

WIDTH = 80
MARGIN = 18


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"settings (default: {BOX_SETTINGS})"
    )
    parser.add_argument(
        "--hands-on",
        action="store_true",
        help="also light each marker, wait for each key and play each sound",
    )


def main(args: argparse.Namespace) -> int:
    # The drivers also log their faults, which would say everything twice.
    logging.getLogger("hopbox").addHandler(logging.NullHandler())
    failures = 0
    for finding in examine(Computer(), args.config, _Shell() if args.hands_on else None):
        print(_written(finding), flush=True)
        failures += finding.verdict == "FAIL"
    things = "1 thing needs" if failures == 1 else f"{failures} things need"
    print(f"\n{things} mending." if failures else "\nNothing failed.")
    return 1 if failures else 0


def _written(finding: Finding) -> str:
    fix = f"Fix: {finding.fix}" if finding.verdict == "FAIL" and finding.fix else finding.fix
    lines = [line for paragraph in (*finding.seen.splitlines(), fix) for line in _wrap(paragraph)]
    return f"{finding.verdict:4}  {finding.part}".ljust(MARGIN) + ("\n" + " " * MARGIN).join(lines)


def _wrap(paragraph: str) -> list[str]:
    """A command in backticks stays on one line, so that it can be copied."""
    glued = re.sub("`[^`]*`", lambda command: command[0].replace(" ", "\0"), paragraph)
    lines = textwrap.wrap(glued, WIDTH - MARGIN, break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


class _Shell:
    def tell(self, what: str) -> None:
        print(" " * MARGIN + what, flush=True)

    def confirms(self, question: str) -> bool:
        while True:
            try:
                answer = input(f"{' ' * MARGIN}{question} [Y/n] ").strip().lower()
            except EOFError:
                raise SystemExit("\n--hands-on needs someone at the keyboard.") from None
            if answer in ("", "y", "yes", "n", "no"):
                return not answer.startswith("n")
