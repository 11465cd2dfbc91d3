"""Run by test_rpi_gpio.py, where /dev/gpiomem is a plain file: keys and markers on RPi.GPIO."""

import asyncio
import mmap
import os

from hopbox.devices.markers.driver import Markers
from hopbox.devices.pins import backend
from hopbox.devices.pins.buttons import Buttons
from hopbox.devices.sound.buzzer import Buzzer
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint
from hopbox.settings import Panel, Pins

# The BCM2711's GPIO registers, as indexes of 32-bit words. They are in its data sheet, 5.2.
FUNCTION, SET, CLEAR, LEVEL, PULL = 0, 7, 10, 13, 57
INPUT, OUTPUT, PULLED_UP = 0, 1, 1
ALL_HIGH = 2**32 - 1
PATIENCE = 30

registers = memoryview(mmap.mmap(os.open("/dev/gpiomem", os.O_RDWR), 4096)).cast("I")


def function_of(gpio):
    return registers[FUNCTION + gpio // 10] >> 3 * (gpio % 10) & 7


def pull_of(gpio):
    return registers[PULL + gpio // 16] >> 2 * (gpio % 16) & 3


async def main():
    loop, pins, presses = asyncio.get_running_loop(), Pins(backend="rpigpio"), asyncio.Queue()
    registers[LEVEL] = ALL_HIGH
    factory = backend.open_pins(pins)
    keys = Buttons(loop, factory, pins, Panel(), lambda name, _: presses.put_nowait(name), print)
    markers, buzzer = Markers(factory, pins), Buzzer(loop, factory, pins.buzzer)
    assert keys.faults == buzzer.faults == []
    assert function_of(pins.buzzer) == OUTPUT

    for name, gpio in pins.buttons().items():
        assert (function_of(gpio), pull_of(gpio)) == (INPUT, PULLED_UP), name
        registers[LEVEL] = ALL_HIGH ^ 1 << gpio
        print(await asyncio.wait_for(presses.get(), PATIENCE))

    lit = pins.islands + pins.airport
    for number, gpio in enumerate(lit, 1):
        markers.light(paint(frozenset((number,)), EVERY_PLACE))
        assert (function_of(gpio), registers[SET]) == (OUTPUT, 1 << gpio), number
        assert number == 1 or registers[CLEAR] == 1 << lit[number - 2], number

    for part in (keys, markers, buzzer, factory):
        part.close()
    assert {function_of(gpio) for gpio in (*lit, pins.buzzer)} == {INPUT}


asyncio.run(main())
