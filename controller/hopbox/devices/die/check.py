from collections.abc import Iterator

from hopbox.common.errors import HopboxError
from hopbox.devices.checkup import Finding, Visit, fail, note, ok, refused
from hopbox.devices.die import settings
from hopbox.devices.die.ports import candidates
from hopbox.devices.die.probe import NoDie, Probe, opened

ON_ANY_COMPUTER = True
SET_UP = 'choose "Set up the die" in the box\'s menu'


def checks(visit: Visit) -> Iterator[Finding]:
    wanted, status = visit.settings.table(settings.Die), visit.status("die")
    names = candidates(wanted)
    if not names and wanted.port:
        fix = "Plug the die in, or take die.port out of the settings."
        yield fail("Die", f"There is no {wanted.port}.", fix)
    elif not names:
        fix = f"If you have one, try a cable that carries data, then {SET_UP}."
        yield note("Die", "None is plugged in, so the built-in die rolls.", fix)
    elif status and status.state == "working":
        yield ok("Die", "answers the service")
    elif status:
        fix = f"To give it the firmware, {SET_UP}."
        yield fail("Die", f"{', '.join(names)} does not answer the service.", fix)
    elif visit.service_runs:
        yield note("Die", f"{', '.join(names)} is plugged in, and left to the service.")
    else:
        tried = [_roll(name) for name in names]
        yield from [finding for finding in tried if finding.verdict == "ok"] or tried


def _roll(name: str) -> Finding:
    try:
        with opened(name) as serial:
            face = Probe(name, serial).roll()
    except NoDie as error:
        return fail("Die", f"{error}.", "Run `sudo hopbox die flash`.")
    except HopboxError as error:
        return refused("Die", error)
    if face is None:
        return fail("Die", f"{name} answered too late.", "Try another cable, or no hub.")
    return ok("Die", f"{name} rolled {face}")
