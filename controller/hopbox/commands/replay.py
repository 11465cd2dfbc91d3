"""`hopbox replay`: referee a game record."""

import argparse
import json
from pathlib import Path

from hopbox import record, textfile
from hopbox.errors import HopboxError

LIMIT_BYTES = 64 * 2**20  # over a million steps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a record in JSON Lines")
    parser.add_argument("--json", action="store_true", help="print the whole state as JSON")


def main(args: argparse.Namespace) -> int:
    try:
        rules, game = record.replay(textfile.read(args.file, LIMIT_BYTES))
    except record.RecordError as error:
        raise HopboxError(f"{args.file}: {error}") from None
    if args.json:
        print(json.dumps(rules.report(game)))
        return 0
    print(f"{rules.name}: {'over' if rules.is_over(game) else 'in play'}")
    rows = rules.results(game)
    width = max((len(row.name) for row in rows), default=0)
    for row in sorted(rows, key=lambda row: (-row.won, -row.score)):
        print(f"{row.name:<{width}}  {row.score:>3}{'  winner' if row.won else ''}")
    return 0
