"""Where each GPIO is on the Pi's 40-pin header.

Settings and libraries use GPIO numbers. Whoever holds a wire counts pins, and there 2 is 5 V.
"""

from gpiozero.pins.pi import PiBoardInfo

ANY_40_PIN_BOARD = 0xA02082  # Every 40-pin Pi has the same header.


def header_pin(gpio: int) -> int:
    pins = PiBoardInfo.from_revision(ANY_40_PIN_BOARD).headers["J8"].pins
    return next(int(number) for number, pin in pins.items() if pin.name == f"GPIO{gpio}")
