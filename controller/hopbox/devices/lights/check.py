from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import Finding, Person, Visit, fail, note, ok, refused
from hopbox.devices.lights import wled
from hopbox.devices.lights.driver import NetworkLights
from hopbox.devices.lights.layout import UNUSED, Controller
from hopbox.devices.setup import DeviceSetup
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint

ON_ANY_COMPUTER = True
PART = "Lights"


def checks(visit: Visit) -> Iterator[Finding]:
    """It only asks, so nothing lights or goes out."""
    if (status := visit.status(NetworkLights.name)) and status.state == "failing":
        return  # That is listed with the service.
    lights = _lights(visit)
    if lights.unreadable:
        yield refused(PART, lights.unreadable)
    for controller in lights.layout:
        yield _ask(lights, controller, status.why if status else "")


def hands_on(visit: Visit, person: Person) -> Iterator[Finding]:
    faults = []
    with closing(_lights(visit)) as lights:
        lights.start(lights.emit)
        markers = sorted({marker for each in lights.layout for marker in each.markers} - {UNUSED})
        for marker in markers:
            lights.light(paint(frozenset((marker,)), EVERY_PLACE))
            name = visit.marker_names[marker - 1]
            if not visit.while_asking(person, f"Is the colour light of {name} lit, and no other?"):
                fix = "Check the chain's order and plugs, or choose the lights again on the phone."
                faults.append(fail(PART, f"The light of {name} is not lit alone.", fix))
    yield from faults or [ok(PART, f"each of the {len(markers)} lit in turn")]


def _lights(visit: Visit) -> NetworkLights:
    return NetworkLights(DeviceSetup(visit.loop, visit.settings, visit.data_folder))


def _ask(lights: NetworkLights, controller: Controller, missed_by_service: str) -> Finding:
    name, place = controller.name or controller.host, lights.locate(controller)
    fix = "Check its power, and that it is on the same network as the box."
    if place is None:
        return fail(PART, f"{name} cannot be found.", fix)
    try:
        leds = wled.info(place).leds.count
    except OSError:
        if lights.protocol == "ddp" or name in missed_by_service:
            return fail(PART, f"No WLED answers at {name}.", fix)
        fix = "Set it to go dark when its signal is lost."
        return note(PART, f"{name} is sent sACN, which is never answered.", fix)
    if lack := controller.lacks_leds(leds):
        return refused(PART, lack)
    return ok(PART, f"{name} answers, with {leds} LEDs")
