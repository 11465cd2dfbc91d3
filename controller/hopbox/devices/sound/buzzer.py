"""The passive piezo. Its pulses stop between cues, for software PWM keeps a thread busy."""

import logging
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable, Sequence

from gpiozero import PWMOutputDevice

from hopbox.devices.pins.backend import Factory, claim
from hopbox.errors import HopboxError
from hopbox.render.sound import Tone
from hopbox.settings import NO_PIN

# By volume. A piezo is loudest at half, and each step down about halves what is heard.
DUTIES = (0.0, 0.02, 0.04, 0.08, 0.17, 0.5)

log = logging.getLogger(__name__)


class Buzzer:
    """If its pin cannot be had or pulsed, `faults` says why, and the game goes on in silence."""

    def __init__(
        self,
        loop: AbstractEventLoop,
        factory: Factory,
        pin: int,
        on_fault: Callable[[str], None] = lambda why: None,
    ) -> None:
        self._on_fault = on_fault
        self.faults: list[str] = []
        self._loop = loop
        self._timer: TimerHandle | None = None
        self._changes: list[tuple[float, int]] = []  # when, and the pitch or 0; the next is last
        self._duty = 0.0
        self._device = None
        try:
            if pin != NO_PIN:
                self._device = claim(PWMOutputDevice, factory, pin)
        except HopboxError as error:
            self._fail(str(error))
        self._stop_pulses()

    def play(self, tones: Sequence[Tone], volume: int) -> None:
        """In place of whatever is playing. Of two tones that overlap, the later cuts in."""
        if self._timer is not None:
            self._timer.cancel()
        now = self._loop.time()
        self._duty = DUTIES[max(0, min(volume, len(DUTIES) - 1))]
        self._changes = []
        for tone in sorted(tones if self._duty else (), key=lambda tone: -tone.at):
            start, end = now + tone.at, now + tone.at + tone.seconds
            if not self._changes or end < self._changes[-1][0]:
                self._changes.append((end, 0))
            self._changes.append((start, tone.hz))
        self._step(now)

    def close(self) -> None:
        self.play((), 0)
        device, self._device = self._device, None
        if device is not None:
            device.close()

    def _step(self, due: float) -> None:
        hz, now = 0, max(due, self._loop.time())
        while self._changes and self._changes[-1][0] <= now:
            hz = self._changes.pop()[1]
        self._timer = None
        if self._changes:
            next_at = self._changes[-1][0]
            self._timer = self._loop.call_at(next_at, self._step, next_at)
        if hz > 0:
            self._pulse(hz, self._duty)
        else:
            self._stop_pulses()

    def _stop_pulses(self) -> None:
        if self._device is not None and self._device.frequency is not None:
            self._pulse(None, 0.0)

    def _pulse(self, hz: int | None, duty: float) -> None:
        if self._device is None:
            return
        try:
            if hz is not None:
                self._device.frequency = hz
            self._device.value = duty
            if hz is None:
                self._device.frequency = None
        except Exception as error:  # Each back end has error classes of its own.
            self._fail(f"The buzzer's pin refused a tone ({error}). Check pins.buzzer.")

    def _fail(self, fault: str) -> None:
        if not self.faults:
            log.warning("%s", fault)
            self.faults.append(fault)
            self._on_fault(fault)
