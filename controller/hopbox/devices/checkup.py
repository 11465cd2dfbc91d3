"""What a device's check.py is given by `hopbox doctor`, and what it gives back."""

import asyncio
import tempfile
import threading
from collections.abc import Iterator
from contextlib import chdir, closing, contextmanager
from functools import cached_property
from typing import Literal, Protocol, TypeVar

from msgspec import Struct

from hopbox.common.computer import Computer
from hopbox.common.places import BOX_SAVES
from hopbox.devices.pins import backend
from hopbox.devices.status import BoxStatus, Status
from hopbox.settings import Settings

INSTALL = "Run `sudo make install` in the checkout, then `sudo reboot`."
PRESS_SECONDS = 10.0

T = TypeVar("T")


class Finding(Struct, frozen=True):
    verdict: Literal["ok", "note", "FAIL"]  # a note is something that the box plays on without
    part: str
    seen: str
    fix: str = ""
    private: bool = False  # `seen` names a file of the owner's, so a report leaves it out


def ok(part: str, seen: str) -> Finding:
    return Finding("ok", part, seen)


def note(part: str, seen: str, fix: str = "") -> Finding:
    return Finding("note", part, seen, fix)


def fail(part: str, seen: str, fix: str) -> Finding:
    return Finding("FAIL", part, seen, fix)


def refused(part: str, error: object) -> Finding:
    """A device's own message is what is wrong in one sentence, and then the fix."""
    seen, stop, fix = str(error).partition(". ")
    return fail(part, seen + stop.strip(), fix)


class Person(Protocol):
    """Someone at the box, for `hopbox doctor --hands-on`."""

    def tell(self, what: str) -> None: ...

    def confirms(self, question: str) -> bool: ...


class Visit:
    """What a check may look at."""

    def __init__(self, settings: Settings, computer: Computer) -> None:
        self.settings = settings
        self.computer = computer
        self.data_folder = computer.path(BOX_SAVES)
        self.service_runs = False  # If so, it holds the pins and the ports: leave them alone.
        self.reported: BoxStatus | None = None  # by the service, if it is up

    def status(self, device: str) -> Status | None:
        """What the running box says of the device with that name."""
        return self.reported.devices.get(device) if self.reported else None

    @property
    def marker_names(self) -> list[str]:
        islands = enumerate(self.settings.islands.names, start=1)
        return [*(f"island {n} ({name})" for n, name in islands), "Skip 3", "Skip 2", "Skip 1"]

    @contextmanager
    def pins(self) -> Iterator[backend.Factory]:
        # lgpio makes a FIFO in the working directory, which may not be ours to write to.
        with (
            tempfile.TemporaryDirectory() as scratch,
            chdir(scratch),
            closing(backend.open_pins(self.settings.pins)) as factory,
        ):
            yield factory

    @cached_property
    def loop(self) -> asyncio.AbstractEventLoop:
        """For drivers. It runs only while a check waits on it."""
        return asyncio.new_event_loop()

    def wait_for(self, heard: asyncio.Queue[T]) -> T | None:
        """What the person does next, or None if they take too long."""
        try:
            return self.loop.run_until_complete(asyncio.wait_for(heard.get(), PRESS_SECONDS))
        except TimeoutError:
            return None

    def while_asking(self, person: Person, question: str) -> bool:
        """Ask, with the loop running, for a driver that has to keep sending meanwhile."""
        running = threading.Thread(target=self.loop.run_forever)
        running.start()
        try:
            return person.confirms(question)
        finally:
            self.loop.call_soon_threadsafe(self.loop.stop)
            running.join()

    def close(self) -> None:
        if "loop" in vars(self):
            self.loop.close()
