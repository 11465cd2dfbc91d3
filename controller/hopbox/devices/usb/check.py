"""The doctor's view of the USB controls. It only listens, so the running box is not disturbed."""

import asyncio
import os
import stat
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from hopbox.devices.checkup import INSTALL, Finding, Person, Visit, fail, note, ok, refused
from hopbox.devices.usb import kernel, keys
from hopbox.devices.usb.control import Control
from hopbox.devices.usb.ports import Port
from hopbox.devices.usb.reader import Card, Key

PART = "USB controls"


def checks(visit: Visit) -> Iterator[Finding]:
    if (status := visit.status("usb")) and status.state == "failing":
        yield refused(PART, status.why)
    findings = [
        finding
        for path in sorted(visit.computer.path(str(kernel.FOLDER)).glob("event*"))
        for finding in _look_at(path, _input_group(visit))
    ]
    yield from dict.fromkeys(findings)  # One plug often makes several devices.
    if not findings:
        yield note(PART, "No keypad, clicker, gamepad or card reader is plugged in.")


def hands_on(visit: Visit, person: Person) -> Iterator[Finding]:
    heard: asyncio.Queue[tuple[Control, Key | Card]] = asyncio.Queue()
    controls: list[Control] = []

    def plugged(port: Port) -> None:
        controls.append(Control(visit.loop, port, lambda *one: heard.put_nowait(one)))
        controls[-1].start(lambda _: None)
        controls[-1].grab(True)  # or a card would answer the doctor's next question

    folder, used = visit.computer.path(str(kernel.FOLDER)), set()
    with closing(kernel.KernelPorts(visit.loop, folder)) as ports:
        ports.start(plugged)
        if controls:
            person.tell("Press the keys of each USB control, and tap a card. Then wait.")
        while controls and (one := visit.wait_for(heard)):
            used.add(one[0].about.model)
            person.tell(f"{one[0].about.name}: {_meaning(one[1])}")
        for control in controls:
            control.close()
    for model, name in {control.about.model: control.about.name for control in controls}.items():
        if model in used:
            yield ok(PART, f"{name} was heard")
        else:
            yield note(PART, f"{name} was not heard.", "If it is wireless, check its battery.")


def _look_at(path: Path, group: int | None) -> Iterator[Finding]:
    try:
        with path.open("rb", buffering=0) as device:
            about, file = kernel.describe(device.fileno()), os.fstat(device.fileno())
            down = kernel.keys_down(device.fileno()) if about else frozenset()
    except PermissionError:
        yield note(PART, "They cannot be looked at without sudo.")
        return
    except OSError:  # It has just been unplugged.
        return
    if about is None:
        return
    if file.st_gid != group or not file.st_mode & stat.S_IRGRP:
        yield fail(PART, f"The group input may not read {about.name}.", INSTALL)
    elif down:
        yield fail(PART, f"A key of {about.name} is down.", "Free it. It has counted once.")
    else:
        yield ok(PART, f"{about.name} ({about.model})")


def _input_group(visit: Visit) -> int | None:
    rows = (line.split(":") for line in visit.computer.text("/etc/group").splitlines())
    return next((int(row[2]) for row in rows if row[0] == "input" and len(row) > 2), None)


def _meaning(heard: Key | Card) -> str:
    if isinstance(heard, Card):
        return f"the card {heard.code}"
    if heard.code in keys.BUTTONS:
        return keys.BUTTONS[heard.code].upper()
    return f"key {heard.code}, which does only what it is taught"
