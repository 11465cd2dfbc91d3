"""`hopbox doctor`. The exit status is 0 when nothing failed, else 1."""

import argparse
import logging
from pathlib import Path

from hopbox.common.places import BOX_SETTINGS
from hopbox.system.doctor import Computer, examine
from hopbox.system.doctor.text import MARGIN, written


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
        print(written(finding), flush=True)
        failures += finding.verdict == "FAIL"
    things = "1 thing needs" if failures == 1 else f"{failures} things need"
    print(f"\n{things} mending." if failures else "\nNothing failed.")
    return 1 if failures else 0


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
