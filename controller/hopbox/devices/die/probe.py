"""Talking to a die without the daemon, for the shell's commands. Every call here blocks."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hopbox.common.errors import HopboxError
from hopbox.devices.die import settings as box_settings
from hopbox.devices.die.link import Event, GaveUp, Link, Rolled
from hopbox.devices.die.ports import candidates, close_serial, open_serial

if TYPE_CHECKING:
    from serial import Serial


class NoDie(HopboxError):
    """The port opened, but no die answers on it, or not any more."""


class Probe:
    """A die that has answered. Its calls raise `NoDie` if it stops."""

    def __init__(self, name: str, serial: "Serial") -> None:
        self.name = name
        self._serial = serial
        self._link = Link(os.urandom(4).hex())
        self._link.opened()
        self._await_answer()

    def roll(self) -> int | None:
        """A face, or None if the die was slower than the box allows."""
        self._await_answer()
        self._link.roll(time.monotonic())
        while True:
            for event in self._exchange():
                if isinstance(event, Rolled):
                    return event.face

    def _await_answer(self) -> None:
        while not self._link.connected:
            self._exchange()

    def _exchange(self) -> list[Event]:
        link, serial = self._link, self._serial
        try:
            if line := link.to_send(time.monotonic()):
                serial.write(line)
            link.receive(serial.read(min(serial.in_waiting, 1024) or 1), time.monotonic())
        except OSError as error:
            raise NoDie(f"{self.name}: no die here: it was unplugged or has hung") from error
        link.tick(time.monotonic())
        events = link.events()
        for event in events:
            if isinstance(event, GaveUp):
                raise NoDie(f"{self.name}: no die here: {event.why}")
        return events


@contextmanager
def opened(name: str) -> Iterator["Serial"]:
    try:
        serial = open_serial(name)
    except OSError as error:
        raise HopboxError(f"{name}: {_advice(error)}") from error
    try:
        yield serial
    finally:
        close_serial(serial)


def _advice(error: OSError) -> str:
    if error.errno in (errno.EAGAIN, errno.EBUSY):
        return "another program has this port. If it is the box: sudo systemctl stop hopbox"
    if error.errno == errno.EACCES:
        return "not allowed to open it. Run `sudo usermod -aG dialout $USER`, then log in again"
    if error.errno == errno.ENOENT:
        return "there is no such port. Check the name and the cable"
    return f"cannot be used as a serial port ({error})"


def find_die(settings: box_settings.Die) -> str | None:
    """The port of a die that answers. One that a running box holds cannot answer."""
    for name in candidates(settings):
        try:
            with opened(name) as serial:
                return Probe(name, serial).name
        except HopboxError:
            continue
    return None
