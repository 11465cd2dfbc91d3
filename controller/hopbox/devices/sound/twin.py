"""An ear on the buzzer's mock pin. The virtual box has the browser for a speaker."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound.driver import Beeps
from hopbox.devices.sound.sounds import Sounds
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import Bench, Log

MOST_NOTES = 64  # kept for a page that has stopped reading


def build(bench: Bench) -> Twin:
    return SoundTwin(bench)


class SoundTwin(Twin):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._note = (0.0, 0.0)
        self._notes: deque[tuple[float, float, float]] = deque(maxlen=MOST_NOTES)

    def devices(self, setup: DeviceSetup) -> Iterator[Device]:
        if self._bench.real_time:
            self._bench.watch(self._listen)
        yield Sounds(setup)
        yield Beeps(setup)

    def buzzer(self) -> tuple[float, float]:
        """Pitch and duty, both 0 when it is silent."""
        number = self._bench.settings.pins.buzzer
        if not self._bench.is_high(number):
            return 0.0, 0.0
        pin = self._bench.pin(number)
        return float(pin.frequency or 0), float(pin.state)

    def view(self) -> dict[str, Any]:
        """Each change as its time, pitch and duty, so that no short note is lost."""
        return {"buzzer": Log(tuple(self._notes))}

    def _listen(self) -> None:
        if (note := self.buzzer()) != self._note:
            self._note = note
            self._notes.append((self._bench.loop.time(), *note))
