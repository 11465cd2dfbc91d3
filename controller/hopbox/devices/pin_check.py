"""The doctor's look at the header. Every pin is taken as an input, so nothing lights or sounds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import find_spec

from gpiozero import InputDevice

from hopbox.common.errors import HopboxError
from hopbox.devices.checkup import Finding, Visit, fail, ok, refused
from hopbox.devices.pins import backend
from hopbox.settings import NO_PIN, Pins

_LIBRARIES = {
    "gpiod": ("gpiod", "sudo make install"),
    "lgpio": ("lgpio", "sudo apt install python3-lgpio"),
    "rpigpio": ("RPi", "sudo apt install python3-rpi.gpio"),
}


def checks(visit: Visit) -> Iterator[Finding]:
    wiring = visit.settings.pins
    module, command = _LIBRARIES[wiring.backend]
    if find_spec(module) is None:
        yield fail("Pins", f"The {wiring.backend} back end is not installed.", f"Run `{command}`.")
        return
    try:
        where: str = wiring.backend
        if wiring.backend != "rpigpio":
            where += f" on gpiochip{backend.find_chip() if wiring.chip is None else wiring.chip}"
        if visit.service_runs:
            yield ok("Pins", f"{where}, left to the service")
            return
        with visit.pins() as factory:
            yield ok("Pins", where)
            yield from _taken_pins(wiring, factory)
    except HopboxError as error:
        yield refused("Pins", error)


def closed_switches(visit: Visit, pins: Iterable[int]) -> list[int] | None:
    """Those that are joined to ground. None if they cannot be read; `checks` says why."""
    if visit.service_runs:
        return None
    with suppress(HopboxError), visit.pins() as factory:
        closed = []
        for pin in pins:
            with backend.claim(InputDevice, factory, pin, pull_up=True) as switch:
                closed += [pin] if switch.is_active else []
        return closed
    return None


def _taken_pins(wiring: Pins, factory: backend.Factory) -> Iterator[Finding]:
    switches = {*wiring.buttons().values(), wiring.hourglass}
    for pin in sorted({*switches, *wiring.islands, *wiring.airport, wiring.buzzer} - {NO_PIN}):
        try:
            backend.claim(InputDevice, factory, pin, pull_up=pin in switches).close()
        except HopboxError as error:
            yield refused("Pins", error)
