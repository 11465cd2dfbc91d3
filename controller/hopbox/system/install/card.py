"""Puts the boot partition's settings file into effect. The card image runs it when that changes.

Every step can be done again, and the copy that marks it done comes last. So after a power cut the
next boot finishes the work.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from hopbox.common import disk, textfile
from hopbox.common.computer import Computer
from hopbox.common.errors import HopboxError
from hopbox.common.places import BOX_SETTINGS
from hopbox.system import settings_file
from hopbox.system.install import card_file, profiles
from hopbox.system.settings_file import Problem

FILE = "/boot/firmware/hopbox.txt"
APPLIED = "/data/system/applied"
COUNTRY = "/data/system/country"
SSH_KEYS = "/data/ssh/authorized_keys"


def apply(computer: Computer) -> Sequence[Problem]:
    """A file that is gone or is no text changes nothing, but for the fault that says so."""
    settings, applied = computer.path(BOX_SETTINGS), computer.path(APPLIED)
    disk.remove(applied)
    try:
        card = card_file.read(textfile.read(computer.path(FILE), settings_file.LARGEST_FILE), FILE)
    except HopboxError as error:
        what = str(error).removeprefix(f"{computer.path(FILE)}: ")
        return _report(settings, [Problem(FILE, None, Path(FILE).name, what)])
    disk.write_whole(settings, card.rest.encode(), 0o644)
    if not any(problem.key.startswith("wifi") for problem in card.problems):
        _set_wifi(computer, card.values)
    key = card.values.get("ssh.key")
    _put(computer.path(SSH_KEYS), key and f"{key.strip()}\n", 0o644)
    _report(settings, card.problems)
    disk.write_whole(applied, computer.read(FILE), profiles.MODE)
    return card.problems


def _set_wifi(computer: Computer, values: dict[str, Any]) -> None:
    name, country = values.get("wifi.name"), values.get("wifi.country")
    password, hidden = values.get("wifi.password", ""), values.get("wifi.hidden", False)
    profile = computer.path(profiles.file_of(profiles.ROOM))
    _put(profile, name and profiles.room(name, password, hidden))
    _put(computer.path(COUNTRY), country and f"COUNTRY={country.upper().replace('UK', 'GB')}\n")


def _report(settings: Path, problems: Sequence[Problem]) -> Sequence[Problem]:
    faults = msgspec.json.encode(problems).decode() if problems else None
    _put(settings.with_suffix(settings_file.FAULTS), faults, 0o644)
    return problems


def _put(path: Path, text: str | None, mode: int = profiles.MODE) -> None:
    if text:
        disk.write_whole(path, text.encode(), mode)
    else:
        disk.remove(path)


if __name__ == "__main__":
    try:
        for problem in apply(Computer()):
            print(problem, file=sys.stderr)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}. The earlier settings stay until next time.")
