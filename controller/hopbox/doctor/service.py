"""What systemd and the journal know of the running box."""

from collections.abc import Iterator

from msgspec import Struct

from hopbox.doctor.computer import Computer
from hopbox.doctor.findings import Finding, fail, note, ok
from hopbox.doctor.system import INSTALL
from hopbox.install.steps import SERVICE

_ASKED = "LoadState,ActiveState,SubState,UnitFileState,NRestarts"
_READ_LOG = "`journalctl -b -u hopbox` has the whole log."
LOG_LINES = 6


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
    if state.running and (log := _log(computer)):
        yield note("Its log", "\n".join(log))


def _log(computer: Computer) -> list[str]:
    """The daemon's last lines, without the repeats of a restart loop."""
    lines = computer.ask(
        "journalctl", "--boot", "--quiet", "--output=cat", "--lines=200", f"_SYSTEMD_UNIT={SERVICE}"
    )
    newest_first = dict.fromkeys(reversed((lines or "").splitlines()))
    return [line for line in newest_first if line][:LOG_LINES][::-1]
