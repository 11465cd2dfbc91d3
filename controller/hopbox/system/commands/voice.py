"""`hopbox voice`: fetches natural voices."""

import argparse
import os
import sys
from pathlib import Path

from hopbox.audio.voice import hub, piper
from hopbox.common import places
from hopbox.common.errors import HopboxError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual = " and ".join(hub.USUAL.values())
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default, {usual}")


def main(args: argparse.Namespace) -> int:
    if not piper.installed():
        raise HopboxError(f"The natural voice needs Piper. {piper.INSTALL}")
    on_box, own = piper.folders(places.own_saves())
    folder = on_box if on_box.parent.is_dir() else own
    if folder == on_box and not os.access(folder.parent, os.W_OK):
        raise HopboxError(f"{folder}: only root may write there. Run this with sudo.")
    os.umask(0o022)  # The box runs as another user.
    wanted = args.names or [
        name for language, name in hub.USUAL.items() if language not in piper.models([folder])
    ]
    fetched = [_fetch(name, folder) for name in wanted]
    for language, model in piper.models([folder]).items():
        print(f"{language}: {model}")
    if any(fetched):
        print("Restart the box to use it.")
    return 0 if all(fetched) else 1


def _fetch(name: str, folder: Path) -> bool:
    try:
        licence = hub.licence(name)
        hub.fetch(name, folder)
    except HopboxError as error:
        print(error, file=sys.stderr)
        return False
    print(f"Fetched {name}. Licence of its recordings: {licence}", flush=True)
    return True
