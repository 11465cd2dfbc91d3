"""Switches that are pressed, each between a pin and ground."""

import logging
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable

from hopbox.common.errors import HopboxError
from hopbox.devices.pins.backend import Factory
from hopbox.devices.pins.debounce import Key
from hopbox.devices.pins.wires import Poller, Wire
from hopbox.settings import Panel, Pins

log = logging.getLogger(__name__)


class Buttons:
    """A key whose pin cannot be had is left out and named in `faults`; only GO is a must."""

    def __init__(
        self,
        loop: AbstractEventLoop,
        factory: Factory,
        pins: Pins,
        panel: Panel,
        on_press: Callable[[str, float], None],
        on_stuck: Callable[[str, bool], None],
        on_touch: Callable[[], None] = lambda: None,
    ) -> None:
        self.faults: list[str] = []
        self._buttons: dict[str, Button] = {}
        for name, pin in pins.buttons().items():
            try:
                self._buttons[name] = Button(
                    loop, factory, pin, panel, name, on_press, on_stuck, on_touch
                )
            except HopboxError as error:
                if name == "go":  # It is the first, so nothing is left open.
                    raise
                log.warning("%s", error)
                self.faults.append(str(error))
        self.held_at_start = frozenset(
            name for name, button in self._buttons.items() if button.held_at_start
        )
        self._poller = Poller(button.wire for button in self._buttons.values())

    def close(self) -> None:
        self._poller.close()
        for button in self._buttons.values():
            button.close()


class Button:
    """One key. It holds a timer only while it bounces or is down."""

    def __init__(
        self,
        loop: AbstractEventLoop,
        factory: Factory,
        pin: int,
        panel: Panel,
        name: str,
        on_press: Callable[[str, float], None],
        on_stuck: Callable[[str, bool], None],
        on_touch: Callable[[], None] = lambda: None,
    ) -> None:
        self._loop = loop
        self._name = name
        self._on_press = on_press
        self._on_stuck = on_stuck
        self._on_touch = on_touch
        self._stuck_seconds = panel.stuck_seconds
        self._stuck = False
        self.wire = Wire(loop, factory, pin, self._edge)
        self.held_at_start = self.wire.closed
        self._key = Key(panel.debounce_seconds, self.held_at_start, loop.time())
        self._timer: TimerHandle | None = None
        if self.held_at_start:
            self._look_at(self._key.look_at)

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self.wire.close()

    def _edge(self, closed: bool, at: float) -> None:
        key, wire = self._key, self.wire
        pressed_at = key.edge(closed, at)
        if closed and key.pressed_at is None and not wire.behind and wire.closed:
            self._on_touch()
        self._look_after(pressed_at, key.look_at)

    def _look_after(self, pressed_at: float | None, when: float) -> None:
        """The press goes out first: setting a timer takes as long as all that came before."""
        try:
            if pressed_at is not None:
                self._report_stuck(False)
                self._on_press(self._name, pressed_at)
        finally:
            self._look_at(when)

    def _look_at(self, when: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._loop.call_at(when, self._look, when)

    def _look(self, due: float) -> None:
        key, now = self._key, max(due, self._loop.time())
        if self.wire.behind:
            return  # The edge that is on its way sets a new timer.
        if self.wire.closed != key.closed:  # A back end can drop the last edge of a bounce.
            key.missed_edge(now)
            self._look_at(key.look_at)
        elif (pressed_at := key.rest(now)) is not None:
            self._look_after(pressed_at, key.look_at)
        elif key.pressed_at is None:
            self._report_stuck(False)
        elif now >= key.pressed_at + self._stuck_seconds:
            self._report_stuck(True)
        else:
            self._look_at(key.pressed_at + self._stuck_seconds)

    def _report_stuck(self, stuck: bool) -> None:
        if stuck != self._stuck:
            self._stuck = stuck
            self._on_stuck(self._name, stuck)
