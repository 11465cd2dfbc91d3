"""The soldered die's pins and switch, in place of the virtual box's matrix."""

from types import SimpleNamespace

from hopbox.devices.die.virtual_pico import Pico, load_firmware

PINS = load_firmware("die_pins", {})


class Pin:
    def __init__(self, level):
        self.level = level

    def value(self, level):
        self.level = level

    def irq(self, handler, trigger):
        self.handler = handler


class Pins(dict):
    """Stands in for the class `machine.Pin`, and remembers the pins that it made."""

    IN, OUT, PULL_UP, IRQ_FALLING = 0, 1, 1, 4

    def __call__(self, number, mode=None, pull=0, value=1):
        self[number] = Pin(value)
        return self[number]


class SolderedPico(Pico):
    name = "Raspberry Pi Pico with RP2040"
    _hand_ms = 0
    _shaking = False

    @property
    def lit_face(self):
        lit = (face for face, pin in enumerate(PINS.FACES, 1) if self._pins[pin].level)
        return next(lit, None) if self.board else None

    def shake(self, gaps_ms=(1000, 90, 90, 90, 90)):
        """Close the switch once after each gap. Only its interrupt sees that time pass."""
        switch = self._pins[PINS.SHAKE]
        self._shaking = True
        for gap in gaps_ms:
            self._hand_ms += gap
            switch.handler(switch)
        self._shaking = False
        self.step()

    def _machine(self):
        self._pins = Pins()
        return SimpleNamespace(Pin=self._pins, I2C=lambda *_, **__: self.chip)

    def _ticks_ms(self):
        return self._hand_ms % (1 << 30) if self._shaking else super()._ticks_ms()
