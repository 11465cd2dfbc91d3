"""The parts that can be checked with nobody at the box."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import chdir, closing, contextmanager
from importlib.util import find_spec

from gpiozero import InputDevice

from hopbox import settings as box_settings
from hopbox.devices import backend, speaker
from hopbox.devices.die.ports import candidates
from hopbox.devices.die.probe import NoDie, Probe, opened
from hopbox.devices.oled import NOTHING, LinuxBus
from hopbox.doctor.computer import Computer
from hopbox.doctor.findings import Finding, fail, note, ok, refused
from hopbox.doctor.system import INSTALL
from hopbox.errors import HopboxError
from hopbox.settings import NO_PIN, Settings

FAST_I2C = 400_000
OLED_ADDRESSES = (0x3C, 0x3D)
_LIBRARIES = {"lgpio": ("lgpio", "python3-lgpio"), "rpigpio": ("RPi", "python3-rpi.gpio")}


@contextmanager
def real_pins(settings: Settings) -> Iterator[backend.Factory]:
    # lgpio makes a FIFO in the working directory, which may not be ours to write to.
    with (
        tempfile.TemporaryDirectory() as scratch,
        chdir(scratch),
        closing(backend.open_pins(settings.pins)) as factory,
    ):
        yield factory


def pins(settings: Settings, held_by_service: bool) -> Iterator[Finding]:
    wiring = settings.pins
    module, package = _LIBRARIES[wiring.backend]
    if find_spec(module) is None:
        fix = f"Run `sudo apt install {package}`."
        yield fail("Pins", f"The {wiring.backend} back end is not installed.", fix)
        return
    try:
        where: str = wiring.backend
        if wiring.backend == "lgpio":
            where += f" on gpiochip{backend.find_chip() if wiring.chip is None else wiring.chip}"
        if held_by_service:
            yield ok("Pins", f"{where}, left to the service")
            return
        with real_pins(settings) as factory:
            yield ok("Pins", where)
            yield from _each_pin(settings, factory)
    except HopboxError as error:
        yield refused("Pins", error)


def _each_pin(settings: Settings, factory: backend.Factory) -> Iterator[Finding]:
    """Every pin is taken as an input, so nothing lights or sounds."""
    wiring = settings.pins
    switches = {pin: f"Key {name.upper()}" for name, pin in wiring.buttons().items()}
    if settings.panel.hourglass == "button":  # A tilt switch may rest either way.
        switches[wiring.hourglass] = "The hourglass button"
    outputs = [*wiring.islands, *wiring.airport, wiring.buzzer]
    faults = []
    for pin in sorted({*switches, wiring.hourglass, *outputs} - {NO_PIN}):
        try:
            with backend.claim(InputDevice, factory, pin, pull_up=pin not in outputs) as device:
                if pin in switches and device.is_active:
                    seen = f"{switches[pin]} (pin {pin}) is down."
                    faults.append(fail("Keys", seen, "Free it, or find its short to ground."))
        except HopboxError as error:
            faults.append(refused("Pins", error))
    yield from faults or [ok("Keys", "every pin is free, and no key is stuck")]


def oled(computer: Computer, display: box_settings.Display) -> Iterator[Finding]:
    adapter = f"/sys/bus/i2c/devices/i2c-{display.bus}"
    hertz = int.from_bytes(computer.read(f"{adapter}/of_node/clock-frequency"), "big")
    if 0 < hertz < FAST_I2C:
        yield fail("I2C", f"The bus runs at {hertz // 1000} kHz, so pictures lag.", INSTALL)
    elif hertz:
        yield ok("I2C", f"{hertz // 1000} kHz")
    bus, address = f"/dev/i2c-{display.bus}", display.address
    try:
        with closing(LinuxBus(display.bus)) as wires:
            found = next((at for at in (address, *OLED_ADDRESSES) if _answers(wires, at)), None)
    except PermissionError:
        yield fail("OLED", f"You may not open {bus}.", "Run this again with `sudo` in front.")
    except OSError:
        yield fail("OLED", f"There is no {bus}.", f"{INSTALL} Check display.bus if you set it.")
    else:
        if found == address:
            yield ok("OLED", f"answers at {address:#04x} on {bus}")
        elif found is not None:
            fix = f"Set display.address = {found:#04x}."
            yield fail("OLED", f"It answers at {found:#04x}, not at {address:#04x}.", fix)
        else:
            fix = "Check its wires: power, ground, SDA on pin 2 and SCL on pin 3 (BCM numbers)."
            yield fail("OLED", f"Nothing answers at {address:#04x} on {bus}.", fix)


def _answers(wires: LinuxBus, address: int) -> bool:
    try:
        wires.write(address, NOTHING)  # It changes nothing, even between a running box's frames.
    except OSError:
        return False
    return True


def die(
    wanted: box_settings.Die, held_by_service: bool, answers_it: bool | None
) -> Iterator[Finding]:
    names = candidates(wanted)
    if not names and wanted.port:
        fix = "Plug the die in, or take die.port out of the settings."
        yield fail("Die", f"There is no {wanted.port}.", fix)
    elif not names:
        fix = "If you have one, try a cable that carries data, then `sudo hopbox die flash`."
        yield note("Die", "None is plugged in, so the built-in die rolls.", fix)
    elif answers_it:
        yield ok("Die", "answers the service")
    elif answers_it is False:
        fix = "Run `sudo systemctl stop hopbox`, then `sudo hopbox die flash`."
        yield fail("Die", f"{', '.join(names)} does not answer the service.", fix)
    elif held_by_service:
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


def sound(computer: Computer, voice: box_settings.Voice) -> Iterator[Finding]:
    cards = re.findall(r"^ *\d+ \[(\S+) *\]", computer.text("/proc/asound/cards"), re.MULTILINE)
    if computer.ask("espeak-ng", "-q", "ready") is None:
        yield fail("Voice", "espeak-ng does not run.", "Run `sudo apt install espeak-ng`.")
    elif computer.ask("aplay", "--version") is None:
        yield fail("Voice", "aplay does not run.", "Run `sudo apt install alsa-utils`.")
    elif voice.card is not None and voice.card not in cards:
        fix = f"Plug it in, or set voice.card to one of these: {', '.join(cards) or 'none yet'}."
        yield fail("Voice", f"No sound card is named {voice.card}.", fix)
    elif not cards:
        yield note("Voice", "There is no sound card, so no voice.", "Plug in a USB speaker.")
    else:
        yield ok("Voice", f"plays on {speaker.alsa_device(voice.card)}; cards: {', '.join(cards)}")
