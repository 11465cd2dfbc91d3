"""What systemd knows of the running box, and what the box says of itself."""

from collections.abc import Iterator

from msgspec import Struct

from hopbox.common.computer import Computer
from hopbox.devices.checkup import INSTALL, Finding, fail, note, ok, refused
from hopbox.devices.status import BoxStatus
from hopbox.system.install.steps import SERVICE

_ASKED = "LoadState,ActiveState,SubState,UnitFileState,NRestarts"
_READ_LOG = "`journalctl -b -u hopbox` has the whole log."
LOG_LINES = 6
FAULTS = {
    "settings": (
        "Service",
        "It started with a wrong setting.",
        "Once the file is right, run `sudo systemctl restart hopbox`.",
    ),
    "not-saving": ("Saves", "The game is not being saved.", f"Make room on the card. {_READ_LOG}"),
    "save-damaged": (
        "Saves",
        "The save was damaged, and the box recovered what it could.",
        "Play on. If it happens again, replace the card.",
    ),
    "cannot-resume": (
        "Saves",
        "The last game is kept, but this Hopbox cannot resume it.",
        f"Put that game's folder back, or upgrade. {_READ_LOG}",
    ),
    "not-erased": ("Saves", "Erase could not delete every file.", f"Erase again. {_READ_LOG}"),
    "history-full": (
        "Saves",
        "The history is nearly full, so the oldest finished games will soon go.",
        "Download a backup on the phone to keep them.",
    ),
    "save-newer": (
        "Saves",
        "The save is from a newer Hopbox, so nothing is being saved.",
        "Run `git pull` and `sudo make install` in the checkout.",
    ),
    "pages": ("Pages", "They could not start.", f"Check pages.port and pages.address. {_READ_LOG}"),
}


class State(Struct, frozen=True):
    installed: bool = False
    at_boot: bool = False
    running: bool = False  # or about to be, so its pins and the die must be left alone
    ready: bool = False
    restarts: int = 0


def state(computer: Computer) -> State:
    answer = computer.ask("systemctl", "show", SERVICE, f"--property={_ASKED}") or ""
    values = dict(line.split("=", 1) for line in answer.splitlines() if "=" in line)
    return State(
        installed=values.get("LoadState") == "loaded",
        at_boot=values.get("UnitFileState") == "enabled",
        running=values.get("ActiveState") in ("active", "activating", "deactivating"),
        ready=values.get("SubState") == "running",
        restarts=int(values.get("NRestarts") or 0),
    )


def findings(computer: Computer, state: State, reported: BoxStatus | None) -> Iterator[Finding]:
    if not state.installed:
        yield fail("Service", "It is not installed, so the box does not start by itself.", INSTALL)
        return
    if not state.at_boot:
        fix = "Run `sudo systemctl enable --now hopbox`."
        yield fail("Service", "It does not start at boot.", fix)
    elif not state.running:
        yield note("Service", "It is stopped.", "`sudo systemctl start hopbox` starts it.")
    elif state.ready and not state.restarts:
        yield ok("Service", "running")
    elif state.ready:
        yield note("Service", f"It is running. Restarts so far: {state.restarts}.", _READ_LOG)
    elif state.restarts:
        seen = f"It keeps stopping. Restarts so far: {state.restarts}."
        yield fail("Service", seen, f"Mend what its log says below. {_READ_LOG}")
    else:
        yield fail("Service", "It has not finished starting.", "Wait a moment and ask again.")
    if state.ready:
        yield from faults(reported)
    elif state.running and (log := _log(computer, f"_SYSTEMD_UNIT={SERVICE}", "--lines=200")):
        newest_first = dict.fromkeys(reversed(log))  # a restart loop says the same each time
        yield note("Its log", "\n".join(list(newest_first)[:LOG_LINES][::-1]))


def faults(reported: BoxStatus | None) -> Iterator[Finding]:
    """What the running box is playing on without. A missing part is left to its own check."""
    if reported is None:
        yield note("Service", "Its status cannot be read, so its faults are unknown.", _READ_LOG)
        return
    for name, status in reported.devices.items():
        if status.state == "failing":
            yield from (refused(name.capitalize(), why) for why in status.why.splitlines())
    of_devices = {fault for status in reported.devices.values() for fault in status.faults}
    for kind in dict.fromkeys(fault.kind for fault in reported.faults if fault not in of_devices):
        yield fail(*FAULTS.get(kind, ("Service", f"It reports a fault: {kind}.", _READ_LOG)))


def _log(computer: Computer, *matches: str) -> list[str]:
    lines = computer.ask("journalctl", "--boot", "--quiet", "--output=cat", *matches)
    return [line for line in (lines or "").splitlines() if line]
