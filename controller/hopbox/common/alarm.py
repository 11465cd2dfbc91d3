"""One pending call on the loop, which setting it again replaces."""

from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable


class Alarm:
    def __init__(self, loop: AbstractEventLoop) -> None:
        self._loop = loop
        self._handle: TimerHandle | None = None

    @property
    def pending(self) -> bool:
        return self._handle is not None

    def set(self, when: float | None, action: Callable[[float], None]) -> None:
        """Call `action` with the time then, which is never before `when`. None only cancels."""
        self.cancel()
        if when is not None:
            self._handle = self._loop.call_at(when, self._fire, when, action)

    def cancel(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
            self._handle = None

    def _fire(self, when: float, action: Callable[[float], None]) -> None:
        self._handle = None
        action(max(when, self._loop.time()))  # A loop may run a timer slightly early, or very late.
