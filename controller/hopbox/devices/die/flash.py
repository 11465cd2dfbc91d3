"""Putting the firmware on a Pico that runs MicroPython, whatever else it is running."""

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

LEAVE_SECONDS = 1.5
RETURN_SECONDS = 15.0
COPY_SECONDS = 90.0

# Runs on the Pico once every file is there as NAME.new, so a pulled cable leaves the old program.
_INSTALL = """
import binascii, os
files = {files!r}
for name, crc in files:
    with open(name + '.new', 'rb') as file:
        if binascii.crc32(file.read()) != crc:
            raise ValueError(name + ' was damaged on the way')
if 'main.py' in os.listdir():
    with open('main.py', 'rb') as file:
        ours = b'Hopbox die' in file.read(40)
    if not ours:
        kept = 'main.py.old'
        while kept in os.listdir():
            kept += '.old'
        os.rename('main.py', kept)
        print('Kept the program that was on the Pico as', kept)
for name, _ in files:
    os.rename(name + '.new', name)
"""
_RESTART = "import machine, time; time.sleep_ms(500); machine.reset()"


def only_port(die: settings.Die) -> str:
    names = candidates(die)
    if len(names) > 1:
        raise HopboxError(f"Several Picos are plugged in ({', '.join(names)}). Choose with --port.")
    if names:
        return names[0]
    if die.port is not None:
        raise HopboxError(f"{die.port}: there is no such port. Check the name and the cable.")
    raise HopboxError(
        "No Pico with MicroPython is plugged in. Check that the cable carries data. A new Pico\n"
        "needs MicroPython first: hold BOOTSEL while you plug it in, and copy the .uf2 file from\n"
        "https://micropython.org/download/RPI_PICO/ to the drive that appears. The Pico 2 and the\n"
        "W models each have a file of their own, at https://micropython.org/download/."
    )


def flash(die: settings.Die, say: Callable[[str], None]) -> str:
    """Returns the port on which the new firmware has answered."""
    name = only_port(die)
    if _stop_firmware(name):
        say("Stopped the die's firmware.")
        name = _await(lambda: _openable(die), "The Pico did not come back. Plug it in again.")
    files = sorted(shipped("firmware").glob("*.py"))
    say(f"Copying {len(files)} files to {name}.")
    for line in _copy(name, files).splitlines():
        if line.startswith("Kept"):
            say(f"{line}.")
    return _await(
        lambda: find_die(die),
        "The files are on the Pico, but it does not answer as a die. Plug it in again and run\n"
        "`hopbox die test`. A boot.py left on the Pico can keep the die from starting.",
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


def _copy(name: str, files: list[Path]) -> str:
    command = [sys.executable, "-m", "mpremote", "connect", f"port:{name}"]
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
    raise HopboxError(
        f"{name}: could not copy the firmware ({why}).\n"
        "Check that this is a Pico with MicroPython, plug it in again, and repeat."
    )
