"""The `hopbox` command. Only the chosen command's module is imported, so the box starts fast."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hopbox.common.errors import HopboxError
from hopbox.common.starting import loading

COMMANDS = {
    "sim": "play on a virtual box in the browser",
    "run": "run the box on a Raspberry Pi's real pins",
    "replay": "referee a game record",
    "export": "write the latest game's record to standard output",
    "roster": "print the names in a class list",
    "print": "make a PDF kit of markers, passports, tokens and rules",
    "say": "speak a text in the box's voice, or write it to a WAV file",
    "voice": "fetch a natural voice",
    "doctor": "check each part of the box and say how to fix what fails",
    "die": "flash or test the electronic die",
}


def main(argv: Sequence[str] | None = None) -> int:
    _write_utf_8()
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="hopbox", description="A box that hosts party games.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    chosen = [name for name in COMMANDS if words[:1] == [name]]
    for name in chosen or COMMANDS:
        command_parser = commands.add_parser(name, help=COMMANDS[name], description=COMMANDS[name])
        if chosen:
            with loading():
                command = import_module(f"hopbox.system.commands.{name}")
            command.add_arguments(command_parser)
    args = parser.parse_args(words)
    try:
        if sys.platform == "darwin":
            from hopbox.store.migrations import mac_folder

            mac_folder.move()
        status = int(command.main(args))
        sys.stdout.flush()
    except HopboxError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as in `hopbox export | head`; keep the exit's flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'hopbox'}: {error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _write_utf_8() -> None:
    """Windows gives a pipe or a file its old code page, in which most names cannot be written."""
    if sys.platform == "win32":
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
