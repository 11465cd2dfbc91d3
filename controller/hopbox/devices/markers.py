"""The thirteen floor markers: ten islands, then Skip 3, Skip 2 and Skip 1."""

import logging
from asyncio import AbstractEventLoop, TimerHandle
from collections import deque

from gpiozero import OutputDevice

from hopbox.devices.backend import Factory, claim
from hopbox.errors import HopboxError
from hopbox.settings import NO_PIN, Pins

SKIP_1 = 13
WINK_SECONDS = 0.04

# More than three flashes in a second can bring on a seizure. A flash is two changes.
_CHANGES = 6
_WINDOW_SECONDS = 1.001
_CHANGES_BEFORE_WINK = 2  # With the wink's own two, this still leaves the game a whole flash.

log = logging.getLogger(__name__)


class Markers:
    """A change that would flash too fast waits its turn. The last one asked for always arrives."""

    def __init__(self, loop: AbstractEventLoop, factory: Factory, pins: Pins) -> None:
        self.faults: list[str] = []
        self.settles_at: float | None = None  # When a change that was held back is made.
        self._loop = loop
        self._wanted: frozenset[int] = frozenset()
        self._timer: TimerHandle | None = None
        self._wink_timer: TimerHandle | None = None
        self._markers: dict[int, _Marker] = {}
        for number, pin in enumerate(pins.islands + pins.airport, start=1):
            try:
                if pin != NO_PIN:
                    self._markers[number] = _Marker(factory, pin)
            except HopboxError as error:
                log.warning("%s", error)
                self.faults.append(str(error))

    def show(self, lit: frozenset[int]) -> None:
        self._wanted = lit
        self._catch_up()

    def wink(self) -> None:
        """Acknowledge a press. This is on the path from edge to light, so it does little."""
        marker, now = self._markers.get(SKIP_1), self._loop.time()
        if marker and not self._wink_timer and marker.has_room_at(_CHANGES_BEFORE_WINK) <= now:
            marker.invert(now)
            self._wink_timer = self._loop.call_at(now + WINK_SECONDS, self._end_wink)

    def close(self) -> None:
        for timer in (self._timer, self._wink_timer):
            if timer is not None:
                timer.cancel()
        while self._markers:
            self._markers.popitem()[1].close()

    def _end_wink(self) -> None:
        self._wink_timer = None
        self._catch_up()

    def _catch_up(self) -> None:
        now, waits = self._loop.time(), []
        for number, marker in self._markers.items():
            if marker.lit == (number in self._wanted) or (number == SKIP_1 and self._wink_timer):
                continue
            allowed_at = marker.has_room_at(_CHANGES - 1)
            if allowed_at <= now:
                marker.invert(now)
            else:
                waits.append(allowed_at)
        if self._timer is not None:
            self._timer.cancel()
        # A loop may run a timer a little before its time.
        self._timer = self._loop.call_at(min(waits) + 1e-6, self._catch_up) if waits else None
        self.settles_at = max(waits, default=None)


class _Marker:
    def __init__(self, factory: Factory, pin: int) -> None:
        self.lit = False
        self._device = claim(OutputDevice, factory, pin)
        self._pin = self._device.pin
        self._changes = deque([float("-inf")] * _CHANGES, maxlen=_CHANGES)

    def has_room_at(self, changes: int) -> float:
        """From when on the last second holds no more than that many changes."""
        return self._changes[-changes - 1] + _WINDOW_SECONDS

    def invert(self, now: float) -> None:
        self._pin.state = self.lit = not self.lit
        self._changes.append(now)

    def close(self) -> None:
        self._device.off()  # A pin that is only let go can keep its level.
        self._device.close()
