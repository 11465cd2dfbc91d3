"""A switch between a pin and ground, as timed edges on the loop."""

import logging
import threading
from asyncio import AbstractEventLoop
from collections.abc import Callable, Iterable

from gpiozero import InputDevice

from hopbox.devices.pins.backend import Factory, claim

POLL_SECONDS = 0.005

log = logging.getLogger(__name__)


class Wire:
    """Calls `on_edge(closed, at)` on the loop.

    It listens to the pin itself: gpiozero's Button wakes ten times a second, and both that and
    DigitalInputDevice drop the time of an edge.
    """

    def __init__(
        self,
        loop: AbstractEventLoop,
        factory: Factory,
        pin: int,
        on_edge: Callable[[bool, float], None],
    ) -> None:
        self._loop = loop
        self._on_edge = on_edge
        self._device = claim(InputDevice, factory, pin, pull_up=True)
        self._pin = self._device.pin
        self._stamped = hasattr(factory, "chip")  # RPi.GPIO does not give the kernel's time.
        self._sent = self._heard = 0
        self._open = True
        self._polled_level = self._pin.state
        self.needs_polling = False
        try:
            self._pin.edges = "both"
            self._pin.when_changed = self._changed
        except Exception:  # RPi.GPIO's edge detection fails on kernels from 6.6.
            self.needs_polling = True

    @property
    def closed(self) -> bool:
        return not self._pin.state

    @property
    def behind(self) -> bool:
        """Whether edges are still on their way, so that `closed` is ahead of what was heard."""
        return self._heard != self._sent

    def poll(self) -> None:
        level = self._pin.state
        if level != self._polled_level:
            self._polled_level = level
            self._changed(0.0, level)

    def close(self) -> None:
        if self._open:
            self._open = False
            self._pin.when_changed = None
            self._device.close()

    def _changed(self, stamp: float, level: int) -> None:
        # This runs on the back end's thread, where one exception ends all input for good.
        at = self._loop.time()
        if self._stamped and 0 < at - stamp < 10:  # Older kernels stamp by another clock.
            at = stamp
        self._sent += 1
        try:  # noqa: SIM105  # suppress() would add to every press's delay.
            self._loop.call_soon_threadsafe(self._hear, not level, at)
        except RuntimeError:  # The loop has closed.
            pass

    def _hear(self, closed: bool, at: float) -> None:
        self._heard += 1
        if self._open:
            self._on_edge(closed, at)


class Poller:
    """Reads the wires that have no edge detection. A busy loop would miss short presses."""

    def __init__(self, wires: Iterable[Wire]) -> None:
        self._wires = [wire for wire in wires if wire.needs_polling]
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pin poller", daemon=True)
        if self._wires:
            log.info("Edge detection does not work here, so the switches are polled.")
            self._thread.start()

    def close(self) -> None:
        self._stop.set()
        if self._wires:
            self._thread.join()

    def _run(self) -> None:
        while not self._stop.wait(POLL_SECONDS):
            for wire in self._wires:
                wire.poll()
