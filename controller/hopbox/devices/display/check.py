from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import INSTALL, Finding, Visit, fail, ok
from hopbox.devices.display import settings
from hopbox.devices.display.bus import NOTHING, LinuxBus

FAST_I2C = 400_000
OLED_ADDRESSES = (0x3C, 0x3D)


def checks(visit: Visit) -> Iterator[Finding]:
    computer, display = visit.computer, visit.settings.table(settings.Display)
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
