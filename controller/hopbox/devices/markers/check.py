from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import Finding, Person, Visit, fail, ok
from hopbox.devices.markers.driver import Markers
from hopbox.devices.pins.header import header_pin
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint

FIX = "Follow its wire from that pin through the ULN2803A, and check the 12 V supply."


def hands_on(visit: Visit, person: Person) -> Iterator[Finding]:
    wiring, names, faults = visit.settings.pins, visit.marker_names, []
    with visit.pins() as factory, closing(Markers(factory, wiring)) as markers:
        for number, pin in enumerate(wiring.islands + wiring.airport, start=1):
            markers.light(paint(frozenset((number,)), EVERY_PLACE))
            if not person.confirms(f"Is {names[number - 1]} lit, and no other marker?"):
                seen = f"Header pin {header_pin(pin)} does not light {names[number - 1]} alone."
                faults.append(fail("Markers", seen, FIX))
    yield from faults or [ok("Markers", f"each of the {len(names)} lit in turn")]
