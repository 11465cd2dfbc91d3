"""Blinks one light, so that its owner can say which marker it is."""

from asyncio import AbstractEventLoop
from collections.abc import Callable

from hopbox.common.alarm import Alarm
from hopbox.devices.lights.layout import Controller
from hopbox.render.lights import DARK_FRAME, WHITE, Colours

BEAT_SECONDS = 0.4
LONGEST_SECONDS = 120.0  # A phone that has gone must not keep the lights from the game.


class Blink:
    """What is asked for takes effect at the next beat, so no tapping can make a light flash."""

    def __init__(self, loop: AbstractEventLoop, on_beat: Callable[[], None]) -> None:
        self.controller: Controller | None = None  # with a marker only on the light that blinks
        self.frame: Colours = DARK_FRAME
        self._loop = loop
        self._on_beat = on_beat
        self._wanted: Controller | None = None
        self._until = 0.0
        self._timer = Alarm(loop)

    def ask(self, controller: Controller | None) -> None:
        self._wanted, self._until = controller, self._loop.time() + LONGEST_SECONDS
        if controller is not None and not self._timer.pending:
            self._timer.set(self._loop.time() + BEAT_SECONDS, self._beat)

    def stop(self) -> None:
        self._timer.cancel()
        self.controller = None

    def _beat(self, now: float) -> None:
        lit = self.frame == DARK_FRAME or self._wanted != self.controller
        self.frame = (WHITE,) * len(DARK_FRAME) if lit else DARK_FRAME
        self.controller = self._wanted if now < self._until else None
        if self.controller is not None:
            self._timer.set(now + BEAT_SECONDS, self._beat)
        self._on_beat()
