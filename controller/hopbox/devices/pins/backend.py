"""The Pi's header: which library drives it, and which gpiochip it is."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from hopbox.common.errors import HopboxError
from hopbox.settings import Pins

Factory = Any  # gpiozero has no type hints.

_HEADER_LABELS = ("pinctrl-bcm2", "pinctrl-rp1")  # up to the Pi 4, and the Pi 5
_TRY_SIM = "To play on this computer, run `hopbox sim`."
_MODEL = Path("/proc/device-tree/model")
_FIXES = {
    "gpiod": "It needs libgpiod's bindings of version 2 (`pip install gpiod`). Run as a member of "
    "the gpio group, and check pins.chip if you have set it.",
    "lgpio": "Install it with `sudo apt install python3-lgpio`, run as a member of the gpio "
    "group in a folder that you may write to, and check pins.chip if you have set it.",
    "rpigpio": "Install it with `sudo apt install python3-rpi.gpio` (it cannot drive a Pi 5), "
    'or set pins.backend = "gpiod".',
}


def open_pins(pins: Pins) -> Factory:
    """The real pins. gpiozero's own search is never used, for it could end at the mock."""
    try:
        factory = _open(pins)
        factory.board_info  # noqa: B018  # An unknown board fails here, not at the first pin.
    except Exception as error:  # Each back end has error classes of its own.
        if not _on_a_pi():
            raise HopboxError(f"This is not a Raspberry Pi: it has no pins. {_TRY_SIM}") from None
        if isinstance(error, HopboxError):
            raise
        raise HopboxError(
            f"The {pins.backend} back end cannot open the pins ({error}). {_FIXES[pins.backend]}"
        ) from None
    return factory


def find_chip(dev: Path = Path("/dev")) -> int:
    """The header's gpiochip. Its number changes between models and kernels; its label does not."""
    forbidden = False
    # A Pi 5 keeps gpiochip4 as a link to the real one, for older programs.
    for path in sorted(dev.glob("gpiochip[0-9]*"), key=lambda path: (path.is_symlink(), path)):
        try:
            if _label(path).startswith(_HEADER_LABELS):
                return int(path.name.removeprefix("gpiochip"))
        except PermissionError:
            forbidden = True
        except OSError:
            continue
    if forbidden:
        raise HopboxError(
            f"This user may not open {dev}/gpiochip*. "
            "Run `sudo adduser $USER gpio`, then log in again."
        )
    raise HopboxError(
        "No gpiochip has the label of a Raspberry Pi's header. "
        f"Find it with `gpiodetect` and set pins.chip to its number. {_TRY_SIM}"
    )


def claim(kind: Any, factory: Factory, pin: int, **options: object) -> Any:
    """A gpiozero device of that kind on the pin, or a HopboxError that says who may have it."""
    try:
        return kind(pin, pin_factory=factory, **options)
    except Exception as error:
        raise unusable(pin, error) from None


def unusable(pin: int, error: Exception) -> HopboxError:
    from hopbox.devices.pins.header import header_pin  # A box with no wires never loads gpiozero.

    return HopboxError(
        f"GPIO {pin} (header pin {header_pin(pin)}) cannot be used ({error}). Stop any other "
        "Hopbox (`sudo systemctl stop hopbox`) or program that uses the pins, and switch SPI, "
        "1-Wire and the serial console off."
    )


def _open(pins: Pins) -> Factory:
    """Its `header_chip` is the number of the gpiochip, where the buzzer is pulsed directly."""
    chip = pins.chip
    if pins.backend == "rpigpio":
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        factory = RPiGPIOFactory()
        with suppress(HopboxError):  # RPi.GPIO itself needs no gpiochip.
            factory.header_chip = find_chip() if chip is None else chip
        return factory
    chip = find_chip() if chip is None else chip
    if pins.backend == "lgpio":
        from gpiozero.pins.lgpio import LGPIOFactory

        factory = LGPIOFactory(chip=chip)
    else:
        from hopbox.devices.pins.gpiod_factory import GpiodFactory

        factory = GpiodFactory(chip)
    factory.header_chip = chip
    return factory


def _on_a_pi() -> bool:
    with suppress(OSError):  # Debian's own kernel gives no revision.
        if _MODEL.read_bytes().startswith(b"Raspberry Pi"):
            return True
    from gpiozero import GPIOZeroError
    from gpiozero.pins.local import get_pi_revision

    try:
        get_pi_revision()
    except (GPIOZeroError, OSError, ValueError):
        return False
    return True


def _label(path: Path) -> str:
    import gpiod

    with gpiod.Chip(str(path)) as chip:
        return chip.get_info().label
