"""Reads the settings file. Whatever it holds, what comes back is safe to run with."""

from pathlib import Path

from msgspec import DecodeError, json, structs

from hopbox.common import textfile
from hopbox.common.errors import HopboxError
from hopbox.settings import NO_PIN, Pins, Settings
from hopbox.system.settings_file.problem import Problem

__all__ = ["Problem", "load"]

LARGEST_FILE = 64 * 1024
FAULTS = ".faults"


def load(path: Path | None) -> tuple[Settings, tuple[Problem, ...]]:
    """Each good value of the file, the default for the rest, and the faults by line."""
    if path is None:
        return Settings(), ()
    try:
        text = textfile.read(path, LARGEST_FILE)
    except HopboxError as error:
        # The file may have moved the keys to any pin.
        pins = structs.replace(Pins(), islands=(NO_PIN,) * 10, airport=(NO_PIN,) * 3, buzzer=NO_PIN)
        what = str(error).removeprefix(f"{path}: ")
        return Settings(pins=pins), (Problem(str(path), None, "", what, safe=False),)
    from hopbox.system.settings_file.reader import read

    settings, problems = read(text, str(path))
    return settings, problems + _found_by_root(path)


def _found_by_root(path: Path) -> tuple[Problem, ...]:
    """On the card image, the faults in the lines that were kept from this copy of the file."""
    try:
        return json.decode(path.with_suffix(FAULTS).read_bytes(), type=tuple[Problem, ...])
    except (OSError, DecodeError):
        return ()
