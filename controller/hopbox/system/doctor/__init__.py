"""`hopbox doctor`: looks at each part of the box, and says how to mend what is wrong."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from hopbox import devices
from hopbox.common.computer import Computer
from hopbox.common.errors import HopboxError
from hopbox.common.places import BOX_SETTINGS, BOX_STATUS
from hopbox.devices import pin_check as header
from hopbox.devices import pins, status
from hopbox.devices.checkup import Finding, Person, Visit, fail, note, ok, refused
from hopbox.settings import Settings
from hopbox.system import settings_file
from hopbox.system.doctor import service, system

__all__ = ["Computer", "Finding", "Person", "Running", "examine"]


class Running(Struct, frozen=True):
    """A box that examines itself, and so holds the pins and the ports."""

    settings: Settings
    folder: Path
    status: status.BoxStatus


def examine(
    computer: Computer, file: Path | None, person: Person | None, box: Running | None = None
) -> Iterator[Finding]:
    """With a `person` to look and press, also what no program can see for itself."""
    if file is None and computer.path(BOX_SETTINGS).exists():
        file = computer.path(BOX_SETTINGS)
    settings, problems = settings_file.load(file)
    if not problems:
        yield ok("Settings", str(file or "no file, so the defaults"))
    for problem in problems:
        yield fail("Settings", str(problem), "Mend the file, then `sudo systemctl restart hopbox`.")

    with closing(Visit(box.settings if box else settings, computer)) as visit:
        if box:
            visit.data_folder, visit.service_runs, visit.reported = box.folder, True, box.status
        model = computer.pi_model()
        yield from _the_pi(visit, model) if model else [_NOT_A_PI]
        if box and not model:
            yield from service.faults(box.status)
        in_use = devices.in_use(visit.settings, visit.data_folder)
        checks = [module for _, module in devices.modules("check", in_use)]
        for module in checks:
            if hasattr(module, "checks") and (model or hasattr(module, "ON_ANY_COMPUTER")):
                yield from module.checks(visit)
        if model and person is None:
            yield note("Not tried", "Lights, sounds and keys need a person.", _BY_HAND)
        elif model and visit.service_runs:
            yield fail("Hands on", "The service is using the box's parts.", _BY_HAND)
        elif model:
            for module in (module for module in checks if hasattr(module, "hands_on")):
                try:
                    yield from module.hands_on(visit, person)
                except HopboxError as error:
                    yield refused("Hands on", error)


def _the_pi(visit: Visit, model: str) -> Iterator[Finding]:
    computer, state = visit.computer, service.state(visit.computer)
    if not visit.service_runs:
        visit.service_runs = state.running
        visit.reported = status.read(computer.read(BOX_STATUS)) if state.ready else None
    yield ok("Board", model)
    yield from system.power(computer)
    if pins.wired(visit.settings):
        yield from system.boot_settings(computer)
    yield from system.groups(computer)
    yield from system.saves(computer)
    yield from service.findings(computer, state, visit.reported)
    if pins.wired(visit.settings):
        yield from header.checks(visit)


_NOT_A_PI = fail(
    "Board",
    "This is not a Raspberry Pi, so only the settings and what needs no Pi are checked.",
    "Run this on the box. To play on this computer, run `hopbox sim`.",
)
_BY_HAND = (
    "Choose Self-test in the box's menu, or run `sudo systemctl stop hopbox` and "
    "`sudo hopbox doctor --hands-on`."
)
