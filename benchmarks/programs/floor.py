"""The least that Python can do: a gpiozero input and an asyncio loop that lights one LED."""

import asyncio
from contextlib import suppress

from gpiozero import InputDevice, OutputDevice
from gpiozero.pins.mock import MockFactory, MockPin

from benchmarks.programs import finger


class Pin(MockPin):
    def _set_state(self, value):
        finger.mark("light")
        super()._set_state(value)


async def main():
    loop, pins = asyncio.get_running_loop(), MockFactory(pin_class=Pin)
    key, led = InputDevice(20, pull_up=True, pin_factory=pins), OutputDevice(27, pin_factory=pins)
    key_pin, led_pin = key.pin, led.pin

    def light(level):
        led_pin.state = not level

    def changed(ticks, level):
        loop.call_soon_threadsafe(light, level)

    key_pin.when_changed = changed
    finger.start(lambda _, down: key_pin.drive_low() if down else key_pin.drive_high())
    await loop.create_future()


with suppress(KeyboardInterrupt):
    asyncio.run(main())
