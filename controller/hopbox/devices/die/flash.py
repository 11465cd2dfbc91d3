"""Putting the firmware on a board that runs MicroPython, whatever else it is running."""

import logging
import subprocess
import sys
import time
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.common.resources import shipped
from hopbox.devices.die import settings
from hopbox.devices.die.lines import UPDATE
from hopbox.devices.die.ports import candidates, close_serial, open_serial
from hopbox.devices.die.probe import find_die, opened
from hopbox.engine.messages import Flashed

LEAVE_SECONDS = 1.5
RETURN_SECONDS = 15.0
COPY_SECONDS = 90.0

log = logging.getLogger(__name__)

# The next three run on the board. `theirs` is the files of any other program that starts with it.
_LOOK = """
import binascii, os
theirs = [name for name in ('boot.py', 'main.py') if name in os.listdir()]
if 'main.py' in theirs:
    with open('main.py', 'rb') as file:
        if b'Hopbox die' in file.read(40):
            theirs = []
if theirs and not {replace}:
    raise ValueError('occupied')
"""
# By now every file is there as NAME.new, so a pulled cable leaves the old program.
_INSTALL = """
files = {files!r}
for name, crc in files:
    with open(name + '.new', 'rb') as file:
        if binascii.crc32(file.read()) != crc:
            raise ValueError(name + ' was damaged on the way')
for name in theirs:
    kept = name + '.old'
    while kept in os.listdir():
        kept += '.old'
    os.rename(name, kept)
    print('Kept the program that was on the board as', kept)
for name, _ in files:
    os.rename(name + '.new', name)
"""
_RESTART = "import machine, time; time.sleep_ms(500); machine.reset()"


class _Occupied(HopboxError):
    pass


def flash_for_menu(die: settings.Die, replace: bool) -> Flashed:
    """Blocks. Unless `replace`, a board that has another program is left as it is."""
    if (boards := len(candidates(die))) != 1:
        return "several" if boards else "no-board"
    try:
        _await(lambda: _openable(die), "The die's port cannot be opened.")
        flash(die, log.info, replace)
    except _Occupied:
        return "occupied"
    except (HopboxError, OSError) as error:
        log.warning("%s", error)
        return "failed"
    return "ready"


def only_port(die: settings.Die) -> str:
    names = candidates(die)
    if len(names) > 1:
        raise HopboxError(f"Several Picos are plugged in ({', '.join(names)}). Choose with --port.")
    if names:
        return names[0]
    if die.port is not None:
        raise HopboxError(f"{die.port}: there is no such port. Check the name and the cable.")
    raise HopboxError(
        "No board with MicroPython is plugged in. Check that the cable carries data. A new board\n"
        "needs MicroPython first: hold BOOT or BOOTSEL while you plug it in, and copy its .uf2\n"
        "file from https://micropython.org/download/ to the drive that appears. The RP2350-Matrix\n"
        "takes the Pico 2's."
    )


def flash(die: settings.Die, say: Callable[[str], None], replace: bool = True) -> str:
    """Returns the port on which the new firmware has answered."""
    name = only_port(die)
    if _stop_firmware(name):
        say("Stopped the die's firmware.")
        name = _await(lambda: _openable(die), "The board did not come back. Plug it in again.")
    files = sorted(shipped("firmware").glob("*.py"))
    say(f"Copying {len(files)} files to {name}.")
    for line in _copy(name, files, replace).splitlines():
        if line.startswith("Kept"):
            say(f"{line}.")
    return _await(
        lambda: find_die(die),
        "The files are on the board, but it does not answer as a die.\n"
        "Plug it in again and run `hopbox die test`.",
    )


def _stop_firmware(name: str) -> bool:
    """A die ignores Ctrl-C, so ask it to restart at the prompt. True if it did leave the port."""
    with opened(name) as serial:
        until = time.monotonic() + LEAVE_SECONDS
        try:
            serial.write(UPDATE)
            while time.monotonic() < until:
                serial.read(1024)
        except OSError:
            return True
    return False


def _openable(die: settings.Die) -> str | None:
    """A port appears a moment before udev lets us open it, and may have a new name."""
    names = candidates(die)
    if len(names) == 1:
        with suppress(OSError):
            close_serial(open_serial(names[0]))
            return names[0]
    return None


def _await(look: Callable[[], str | None], failure: str) -> str:
    until = time.monotonic() + RETURN_SECONDS
    while time.monotonic() < until:
        time.sleep(0.2)
        if name := look():
            return name
    raise HopboxError(failure)


def _copy(name: str, files: list[Path], replace: bool) -> str:
    command = [sys.executable, "-m", "mpremote", "connect", f"port:{name}"]
    command += ["exec", _LOOK.format(replace=replace), "+"]
    for file in files:
        command += ["cp", file.name, f":{file.name}.new", "+"]
    checksums = [(file.name, crc32(file.read_bytes())) for file in files]
    command += ["exec", _INSTALL.format(files=checksums), "+", "exec", "--no-follow", _RESTART]
    try:
        done = subprocess.run(
            command,
            cwd=files[0].parent,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=COPY_SECONDS,
        )
    except subprocess.TimeoutExpired:
        why = "it stopped answering"
    else:
        if done.returncode == 0:
            return done.stdout
        why = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2][:200]
        if "ValueError: occupied" in done.stdout + done.stderr:
            with opened(name) as serial:
                serial.write(b"\x04")  # Ctrl-D starts the program that was stopped for the look.
            raise _Occupied(f"{name} has another program.")
    raise HopboxError(
        f"{name}: could not copy the firmware ({why}).\n"
        "Check that this is a Pico with MicroPython, plug it in again, and repeat."
    )
