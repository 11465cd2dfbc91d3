import asyncio
from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import Finding, Person, Visit, fail, ok
from hopbox.devices.hourglass.switch import Switch
from hopbox.devices.pin_check import closed_switches
from hopbox.devices.pins.header import header_pin


def checks(visit: Visit) -> Iterator[Finding]:
    pin = visit.settings.pins.hourglass
    # A tilt switch may rest either way.
    if visit.settings.panel.hourglass == "button" and closed_switches(visit, [pin]):
        seen = f"The hourglass button (header pin {header_pin(pin)}) is down."
        yield fail("Hourglass", seen, "Free it, or find its short to ground.")


def hands_on(visit: Visit, person: Person) -> Iterator[Finding]:
    pin, panel = visit.settings.pins.hourglass, visit.settings.panel
    flips: asyncio.Queue[float] = asyncio.Queue()
    with visit.pins() as pins, closing(Switch(visit.loop, pins, pin, panel, flips.put_nowait)):
        person.tell(f"{'Turn' if panel.hourglass == 'tilt' else 'Press'} the hourglass.")
        flipped = visit.wait_for(flips) is not None
    fix = f"Check that it joins header pin {header_pin(pin)} to ground, and panel.hourglass."
    yield ok("Hourglass", "heard") if flipped else fail("Hourglass", "It was not heard.", fix)
