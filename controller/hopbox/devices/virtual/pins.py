"""gpiozero's mock pins, made fit to run for days and to be watched."""

from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

HISTORY = 256


class BenchPins(MockFactory):  # type: ignore[misc]
    def __init__(self, on_output: Callable[[], None]) -> None:
        super().__init__(revision="c03114", pin_class=_Pin)
        self.on_output = on_output


class _Pin(MockPWMPin):  # type: ignore[misc]
    _grounded = False

    def drive_low(self) -> None:
        self._grounded = True
        super().drive_low()

    def drive_high(self) -> None:
        self._grounded = False
        super().drive_high()

    def _set_pull(self, value: str) -> None:
        if self._grounded and value == "up":  # A closed switch wins over the pull-up.
            self._pull = value
        else:
            super()._set_pull(value)

    def _set_frequency(self, value: float | None) -> None:
        super()._set_frequency(value)
        self.factory.on_output()

    def _change_state(self, value: Any) -> bool:
        if not super()._change_state(value):
            return False
        if len(self.states) > HISTORY:
            del self.states[: HISTORY // 2]
        if self._function == "output":
            self.factory.on_output()
        return True
