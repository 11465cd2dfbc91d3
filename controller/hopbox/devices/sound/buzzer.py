"""The passive piezo."""

import logging
from asyncio import AbstractEventLoop
from collections.abc import Callable, Sequence

from hopbox.common.errors import HopboxError
from hopbox.devices.pins.backend import Factory
from hopbox.devices.pins.pulses import open_pulses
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
        self._pulses = None
        try:
            if pin != NO_PIN:
                self._pulses = open_pulses(loop, factory, pin, self._refused)
        except HopboxError as error:
            self._fail(str(error))

    def play(self, tones: Sequence[Tone], volume: int) -> None:
        """In place of whatever is playing. Of two tones that overlap, the later cuts in."""
        duty = DUTIES[max(0, min(volume, len(DUTIES) - 1))]
        changes: list[tuple[float, int]] = []  # the last first
        for tone in sorted(tones if duty else (), key=lambda tone: -tone.at):
            if not changes or tone.at + tone.seconds < changes[-1][0]:
                changes.append((tone.at + tone.seconds, 0))
            changes.append((tone.at, tone.hz))
        if self._pulses is not None:
            self._pulses.play(changes[::-1], duty)

    def close(self) -> None:
        pulses, self._pulses = self._pulses, None
        if pulses is not None:
            pulses.close()

    def _refused(self, why: str) -> None:
        self._fail(f"The buzzer's pin refused a tone ({why}). Check pins.buzzer.")

    def _fail(self, fault: str) -> None:
        if not self.faults:
            log.warning("%s", fault)
            self.faults.append(fault)
            self._on_fault(fault)
