"""What systemd and the journal know of the running box."""

import re
from collections.abc import Iterator

from msgspec import Struct

from hopbox.doctor.computer import Computer
from hopbox.doctor.findings import Finding, fail, note, ok
from hopbox.doctor.system import INSTALL
from hopbox.install.steps import SERVICE

_ASKED = "LoadState,ActiveState,SubState,UnitFileState,NRestarts,InvocationID"
_READ_LOG = "`journalctl -b -u hopbox` has the whole log."
LOG_LINES = 6
FAULTS = {
    "stuck-key": ("Keys", "Key KEY is stuck.", "Free it, or find its short to ground."),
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
    run: str = ""  # the journal's id for this start of the daemon


def state(computer: Computer) -> State:
    answer = computer.ask("systemctl", "show", SERVICE, f"--property={_ASKED}") or ""
    values = dict(line.split("=", 1) for line in answer.splitlines() if "=" in line)
    return State(
        installed=values.get("LoadState") == "loaded",
        at_boot=values.get("UnitFileState") == "enabled",
        running=values.get("ActiveState") in ("active", "activating", "deactivating"),
        ready=values.get("SubState") == "running",
        restarts=int(values.get("NRestarts") or 0),
        run=values.get("InvocationID", ""),
    )


def findings(computer: Computer, state: State) -> Iterator[Finding]:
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
        yield from _faults(_log(computer, f"_SYSTEMD_INVOCATION_ID={state.run}"))
    elif state.running and (log := _log(computer, f"_SYSTEMD_UNIT={SERVICE}", "--lines=200")):
        newest_first = dict.fromkeys(reversed(log))  # a restart loop says the same each time
        yield note("Its log", "\n".join(list(newest_first)[:LOG_LINES][::-1]))


def die_answers(computer: Computer, state: State) -> bool | None:
    """Whether the running box hears its serial die. None if its log cannot be read."""
    log = _log(computer, f"_SYSTEMD_INVOCATION_ID={state.run}")
    links = [line for line in log if line.startswith("die: ")]
    return links[-1:] == ["die: serial"] if log else None


def _faults(log: list[str]) -> Iterator[Finding]:
    """What the running box is playing on without. Only it can see its pins."""
    if not log:
        yield note("Its log", "It cannot be read, so its faults are unknown.", "Try with `sudo`.")
    for line in dict.fromkeys(log):
        if re.match(r"Pin \d+ cannot be used", line):
            fix = "Stop any other program that uses the pins, then `sudo systemctl restart hopbox`."
            yield fail("Pins", line.partition(". ")[0] + ".", fix)
    standing: dict[str, bool] = {}
    for line in log:
        change, _, fault = line.partition(": ")
        if change in ("fault", "mended"):
            standing[fault] = change == "fault"
    for fault in (fault for fault, present in standing.items() if present):
        kind, _, detail = fault.partition(" ")
        if kind != "pin":  # each of those is named above
            part, seen, fix = FAULTS.get(kind, ("Service", fault, _READ_LOG))
            yield fail(part, seen.replace("KEY", detail.upper()), fix)


def _log(computer: Computer, *matches: str) -> list[str]:
    lines = computer.ask("journalctl", "--boot", "--quiet", "--output=cat", *matches)
    return [line for line in (lines or "").splitlines() if line]
