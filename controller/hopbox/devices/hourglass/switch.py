"""The switch in the hourglass."""

import logging
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable

from hopbox.common.errors import HopboxError
from hopbox.devices.pins.backend import Factory
from hopbox.devices.pins.buttons import Button
from hopbox.devices.pins.debounce import Tilt
from hopbox.devices.pins.wires import Poller, Wire
from hopbox.settings import Panel

log = logging.getLogger(__name__)


class Switch:
    """If its pin cannot be had, `faults` says why, and GO starts the turns."""

    def __init__(
        self,
        loop: AbstractEventLoop,
        factory: Factory,
        pin: int,
        panel: Panel,
        on_flip: Callable[[float], None],
    ) -> None:
        self.faults: list[str] = []
        self._switch: Button | _TiltSwitch | None = None
        try:
            if panel.hourglass == "tilt":
                self._switch = _TiltSwitch(loop, factory, pin, panel.tilt_seconds, on_flip)
            else:
                self._switch = Button(
                    loop, factory, pin, panel, "", lambda _, at: on_flip(at), lambda *_: None
                )
        except HopboxError as error:
            log.warning("%s", error)
            self.faults.append(str(error))
        self._poller = Poller([self._switch.wire] if self._switch else [])

    def close(self) -> None:
        self._poller.close()
        if self._switch is not None:
            self._switch.close()


class _TiltSwitch:
    def __init__(
        self,
        loop: AbstractEventLoop,
        factory: Factory,
        pin: int,
        hold_seconds: float,
        on_flip: Callable[[float], None],
    ) -> None:
        self._loop = loop
        self._on_flip = on_flip
        self._timer: TimerHandle | None = None
        self.wire = Wire(loop, factory, pin, self._edge)
        self._tilt = Tilt(hold_seconds, self.wire.closed, loop.time())

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self.wire.close()

    def _edge(self, closed: bool, at: float) -> None:
        flipped_at = self._tilt.edge(closed, at)
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._loop.call_at(self._tilt.quiet_at, self._look)
        if flipped_at is not None:
            self._on_flip(flipped_at)

    def _look(self) -> None:
        tilt = self._tilt
        if self.wire.behind:
            return  # The edge that is on its way sets a new timer.
        if self.wire.closed != tilt.closed:  # A back end can drop the last edge of a bounce.
            tilt.missed_edge(self._loop.time())
            self._timer = self._loop.call_at(tilt.quiet_at, self._look)
        elif (flipped_at := tilt.rest(tilt.quiet_at)) is not None:
            self._on_flip(flipped_at)
