import asyncio
from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import Finding, Person, Visit, fail, ok
from hopbox.devices.keys.driver import UNSTICK
from hopbox.devices.pin_check import closed_switches
from hopbox.devices.pins.buttons import Buttons
from hopbox.devices.pins.header import header_pin


def checks(visit: Visit) -> Iterator[Finding]:
    names = {pin: name.upper() for name, pin in visit.settings.pins.buttons().items()}
    down = closed_switches(visit, names)
    for pin in down or ():
        seen = f"Key {names[pin]} (header pin {header_pin(pin)}) is down."
        yield fail("Keys", seen, UNSTICK)
    if down == []:
        yield ok("Keys", "no key is stuck")


def hands_on(visit: Visit, person: Person) -> Iterator[Finding]:
    pins, panel = visit.settings.pins, visit.settings.panel
    wiring, faults = pins.buttons(), []
    presses: asyncio.Queue[str] = asyncio.Queue()

    def on_press(name: str, _at: float) -> None:
        presses.put_nowait(name)

    with (
        visit.pins() as factory,
        closing(Buttons(visit.loop, factory, pins, panel, on_press, lambda *_: None)),
    ):
        for name, pin in wiring.items():
            while not presses.empty():
                presses.get_nowait()
            person.tell(f"Press {name.upper()}.")
            pressed = visit.wait_for(presses)
            if pressed is None:
                fix = f"Check that it joins header pin {header_pin(pin)} to ground."
                faults.append(fail("Keys", f"Key {name.upper()} was not heard.", fix))
            elif pressed != name:
                wrong, right = header_pin(wiring[pressed]), header_pin(pin)
                fix = f"Move its wire from header pin {wrong} to header pin {right}."
                faults.append(fail("Keys", f"Key {name.upper()} acts as {pressed.upper()}.", fix))
    yield from faults or [ok("Keys", f"each of the {len(wiring)} was heard")]
