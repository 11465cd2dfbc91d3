from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import INSTALL, Finding, Visit, fail, ok
from hopbox.devices.display import settings
from hopbox.devices.display.bus import LinuxBus, find, why_silent

FAST_I2C = 400_000


def checks(visit: Visit) -> Iterator[Finding]:
    computer, display = visit.computer, visit.settings.table(settings.Display)
    adapter = f"/sys/bus/i2c/devices/i2c-{display.bus}"
    hertz = int.from_bytes(computer.read(f"{adapter}/of_node/clock-frequency"), "big")
    if 0 < hertz < FAST_I2C:
        yield fail("I2C", f"The bus runs at {hertz // 1000} kHz, so pictures lag.", INSTALL)
    elif hertz:
        yield ok("I2C", f"{hertz // 1000} kHz")
    bus = f"/dev/i2c-{display.bus}"
    try:
        with closing(LinuxBus(display.bus)) as wires:
            finding = _look(wires, display, bus)
    except PermissionError:
        finding = fail("OLED", f"You may not open {bus}.", "Run this again with `sudo` in front.")
    except OSError:
        finding = fail("OLED", f"There is no {bus}.", f"{INSTALL} Check display.bus if you set it.")
    yield finding


def _look(wires: LinuxBus, display: settings.Display, bus: str) -> Finding:
    try:
        found = find(wires, (*display.addresses, *settings.USUAL_ADDRESSES))
    except OSError as error:
        return fail("OLED", *why_silent(display, error))
    if found in display.addresses:
        return ok("OLED", f"answers at {found:#04x} on {bus}")
    seen = f"It answers at {found:#04x}, not at {display.address:#04x}."
    return fail("OLED", seen, f"Take display.address out, or set display.address = {found:#04x}.")
