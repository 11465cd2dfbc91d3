"""`hopbox doctor`: looks at each part of the box, and says how to mend what is wrong."""

from collections.abc import Iterator
from pathlib import Path

from hopbox import config
from hopbox.doctor import parts, service, system
from hopbox.doctor.computer import Computer
from hopbox.doctor.findings import Finding, fail, note, ok
from hopbox.doctor.hands_on import Person, walk_round
from hopbox.places import BOX_SETTINGS

__all__ = ["Computer", "Finding", "Person", "examine"]


def examine(computer: Computer, file: Path | None, person: Person | None) -> Iterator[Finding]:
    """With a `person` to look and press, also what no program can see for itself."""
    if file is None and computer.path(BOX_SETTINGS).exists():
        file = computer.path(BOX_SETTINGS)
    settings, problems = config.load(file)
    if not problems:
        yield ok("Settings", str(file or "no file, so the defaults"))
    for problem in problems:
        yield fail("Settings", str(problem), "Mend the file, then `sudo systemctl restart hopbox`.")

    model = computer.pi_model()
    state = service.state(computer) if model else service.State()
    if model:
        yield ok("Board", model)
        yield from system.power(computer)
        yield from system.boot_settings(computer)
        yield from system.groups(computer, settings)
        yield from system.saves(computer)
        yield from service.findings(computer, state)
        yield from parts.pins(settings, state.running)
        yield from parts.oled(computer, settings.display)
        yield from parts.sound(computer, settings.voice)
    else:
        yield fail(
            "Board",
            "This is not a Raspberry Pi, so only the settings and the die are checked.",
            "Run this on the box. To play on this computer, run `hopbox sim`.",
        )
    answers = service.die_answers(computer, state) if state.ready else None
    yield from parts.die(settings.die, state.running, answers)

    if model and person is None:
        yield note("Not tried", "Markers, buzzer, speaker and each key need a person.", _BY_HAND)
    elif model and state.running:
        yield fail("Hands on", "The service holds the pins.", _BY_HAND)
    elif model and person is not None:
        yield from walk_round(settings, person)


_BY_HAND = (
    "Choose Self-test in the box's menu, or run `sudo systemctl stop hopbox` and "
    "`sudo hopbox doctor --hands-on`."
)
