"""How a device is, and the file in which a running box tells `hopbox doctor`."""

import logging
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from hopbox.engine.scene import Fault

log = logging.getLogger(__name__)


class Status(Struct, frozen=True):
    state: Literal["working", "missing", "failing"] = "working"
    why: str = ""  # for the doctor: one sentence on what is wrong, and then the fix
    faults: tuple[Fault, ...] = ()  # for the room


class BoxStatus(Struct, frozen=True):
    devices: dict[str, Status]
    faults: tuple[Fault, ...]  # the devices' and the box's own


class StatusFile:
    """It lies in the service's runtime folder, which is in memory, so writing does not block."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: BoxStatus | None = None

    def write(self, status: BoxStatus) -> None:
        if status == self._written:
            return
        self._written, draft = status, self._path.with_suffix(".new")
        try:
            draft.write_bytes(msgspec.json.encode(status))
            draft.chmod(0o644)  # The doctor can then read it without sudo.
            draft.replace(self._path)
        except OSError as error:
            log.warning("%s cannot be written: %s.", self._path, error.strerror)


def read(data: bytes) -> BoxStatus | None:
    try:
        return msgspec.json.decode(data, type=BoxStatus)
    except (msgspec.DecodeError, UnicodeError):
        return None
