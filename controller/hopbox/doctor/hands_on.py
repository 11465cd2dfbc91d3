"""A walk round the box with a person who looks, listens and presses. It uses the game's drivers."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from typing import Protocol

from hopbox.devices.backend import Factory
from hopbox.devices.buttons import Buttons
from hopbox.devices.buzzer import Buzzer
from hopbox.devices.hourglass import Hourglass
from hopbox.devices.markers import Markers
from hopbox.devices.speaker import Sentence
from hopbox.doctor import parts
from hopbox.doctor.findings import Finding, fail, ok, refused
from hopbox.errors import HopboxError
from hopbox.render.sound import Tone
from hopbox.settings import Settings

PRESS_SECONDS = 10.0
BEEP = Tone(0.0, 2000, 0.5)
VOLUME = 4

Loop = asyncio.AbstractEventLoop


class Person(Protocol):
    def tell(self, what: str) -> None: ...

    def confirms(self, question: str) -> bool: ...


def walk_round(settings: Settings, person: Person) -> Iterator[Finding]:
    try:
        with parts.real_pins(settings) as factory, closing(asyncio.new_event_loop()) as loop:
            for stage in (markers, keys, hourglass, buzzer):
                yield from stage(loop, factory, settings, person)
    except HopboxError as error:
        yield refused("Hands on", error)
    yield from voice(settings, person)


def markers(loop: Loop, factory: Factory, settings: Settings, person: Person) -> Iterator[Finding]:
    names = [f"island {n} ({name})" for n, name in enumerate(settings.islands.names, start=1)]
    names += ["Skip 3", "Skip 2", "Skip 1"]
    pins = settings.pins.islands + settings.pins.airport
    fix = "Follow its wire from that pin through the ULN2803A, and check the 12 V supply."
    faults = []
    with closing(Markers(loop, factory, settings.pins)) as lights:
        for number, (name, pin) in enumerate(zip(names, pins, strict=True), start=1):
            lights.show(frozenset((number,)))
            if not person.confirms(f"Is {name} lit, and no other marker?"):
                faults.append(fail("Markers", f"Pin {pin} does not light {name} alone.", fix))
    yield from faults or [ok("Markers", f"each of the {len(names)} lit in turn")]


def keys(loop: Loop, factory: Factory, settings: Settings, person: Person) -> Iterator[Finding]:
    wiring, faults = settings.pins.buttons(), []
    presses: asyncio.Queue[str] = asyncio.Queue()

    def on_press(name: str, _at: float) -> None:
        presses.put_nowait(name)

    with closing(Buttons(loop, factory, settings.pins, settings.panel, on_press, lambda *_: None)):
        for name, pin in wiring.items():
            while not presses.empty():
                presses.get_nowait()
            person.tell(f"Press {name.upper()}.")
            pressed = _next(loop, presses)
            if pressed is None:
                fix = f"Check that it joins pin {pin} to ground."
                faults.append(fail("Keys", f"Key {name.upper()} was not heard.", fix))
            elif pressed != name:
                fix = f"Move its wire from pin {wiring[pressed]} to pin {pin}."
                faults.append(fail("Keys", f"Key {name.upper()} acts as {pressed.upper()}.", fix))
    yield from faults or [ok("Keys", f"each of the {len(wiring)} was heard")]


def hourglass(
    loop: Loop, factory: Factory, settings: Settings, person: Person
) -> Iterator[Finding]:
    pin = settings.pins.hourglass
    flips: asyncio.Queue[str] = asyncio.Queue()
    with closing(Hourglass(loop, factory, pin, settings.panel, lambda _: flips.put_nowait("flip"))):
        verb = "Turn" if settings.panel.hourglass == "tilt" else "Press"
        person.tell(f"{verb} the hourglass.")
        flipped = _next(loop, flips)
    fix = f"Check that it joins pin {pin} to ground, and panel.hourglass in the settings."
    yield ok("Hourglass", "heard") if flipped else fail("Hourglass", "It was not heard.", fix)


def buzzer(loop: Loop, factory: Factory, settings: Settings, person: Person) -> Iterator[Finding]:
    pin = settings.pins.buzzer
    with closing(Buzzer(loop, factory, pin)) as piezo:
        piezo.play([BEEP], VOLUME)
        loop.run_until_complete(asyncio.sleep(BEEP.seconds))
    if piezo.faults:
        yield refused("Buzzer", piezo.faults[0])
    elif person.confirms("Did the buzzer beep?"):
        yield ok("Buzzer", "heard")
    else:
        yield fail("Buzzer", "It was not heard.", f"It must be a passive piezo, on pin {pin}.")


def voice(settings: Settings, person: Person) -> Iterator[Finding]:
    try:
        Sentence("1, 2, 3", "en", VOLUME, settings.voice).wait()
    except HopboxError as error:
        yield refused("Speaker", error)
        return
    if person.confirms("Did the speaker count to three?"):
        yield ok("Speaker", "heard")
    else:
        fix = "Turn it up in `alsamixer`, or set voice.card to a name from `aplay -l`."
        yield fail("Speaker", "It was not heard.", fix)


def _next(loop: Loop, heard: asyncio.Queue[str]) -> str | None:
    try:
        return loop.run_until_complete(asyncio.wait_for(heard.get(), PRESS_SECONDS))
    except TimeoutError:
        return None
