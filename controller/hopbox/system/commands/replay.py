"""`hopbox replay`: referee a game record."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from hopbox.common import textfile
from hopbox.common.errors import HopboxError
from hopbox.engine import record
from hopbox.engine.rules import Rules
from hopbox.games import installed

LIMIT_BYTES = 64 * 2**20  # over a million steps
LONGEST_LINE = 4 * 2**20  # characters; a header with the most names and teams has far fewer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a record in JSON Lines")
    parser.add_argument("--json", action="store_true", help="print the whole state as JSON")


def main(args: argparse.Namespace) -> int:
    rules, game = replay_file(args.file)
    if args.json:
        print(json.dumps(rules.report(game)))
        return 0
    print(f"{rules.name}: {'over' if rules.is_over(game) else 'in play'}")
    rows = rules.results(game)
    width = max((len(row.name) for row in rows), default=0)
    sys.stdout.flush()
    for row in sorted(rows, key=lambda row: (-row.won, -row.score)):
        line = f"{row.name:<{width}}  {row.score:>3}{'  winner' if row.won else ''}\n"
        # UTF-8 whatever the terminal claims, so that no name can fail to print.
        sys.stdout.buffer.write(line.encode())
    return 0


def replay_file(path: Path) -> tuple[Rules[Any, Any], Any]:
    try:
        return record.replay_lines(textfile.lines(path, LIMIT_BYTES, LONGEST_LINE), installed())
    except record.RecordError as error:
        raise HopboxError(f"{path}: {error}") from None
