"""The one flash limit, in front of the wired markers, the network lights and the pages."""

from asyncio import AbstractEventLoop
from collections import deque
from collections.abc import Callable

from hopbox.common.alarm import Alarm
from hopbox.floor.places import SKIP_1
from hopbox.render.lights import BLACK, DARK_FRAME, WHITE, WINK_SECONDS, Colours

# More than three flashes in a second can bring on a seizure. A flash is two changes, and any
# change of a marker's colour counts as one.
_CHANGES = 6
_WINDOW_SECONDS = 1.001
_CHANGES_BEFORE_WINK = 2  # With the wink's own two, this still leaves the game a whole flash.
_WINKER = SKIP_1 - 1  # its place in a frame


class FlashLimit:
    """A change that would flash too fast waits its turn. The last one asked for always arrives."""

    def __init__(self, loop: AbstractEventLoop, output: Callable[[Colours], None]) -> None:
        self.frame = DARK_FRAME
        self.settles_at: float | None = None  # when the last change that is held back is made
        self._loop = loop
        self._output = output
        self._wanted = DARK_FRAME
        self._changes = [deque([float("-inf")] * _CHANGES, _CHANGES) for _ in DARK_FRAME]
        self._held_back = Alarm(loop)
        self._wink = Alarm(loop)
        self._closed = False

    def show(self, frame: Colours) -> None:
        if not self._closed:
            self._wanted = frame
            self._catch_up(self._loop.time())

    def wink(self) -> None:
        """Acknowledge a press. This is on the path from edge to light, so it does little."""
        now = self._loop.time()
        if self._closed or self._wink.pending or self._room_at(_WINKER, _CHANGES_BEFORE_WINK) > now:
            return
        self._changes[_WINKER].append(now)
        self.frame = (*self.frame[:_WINKER], WHITE if self.frame[_WINKER] == BLACK else BLACK)
        self._output(self.frame)
        self._wink.set(now + WINK_SECONDS, self._catch_up)

    def close(self) -> None:
        self._closed = True
        self._held_back.cancel()
        self._wink.cancel()

    def _room_at(self, place: int, changes: int) -> float:
        """From when on the marker's last second holds no more than that many changes."""
        return self._changes[place][-changes - 1] + _WINDOW_SECONDS

    def _catch_up(self, now: float) -> None:
        colours, waits = list(self.frame), []
        for place, wanted in enumerate(self._wanted):
            if colours[place] == wanted or (place == _WINKER and self._wink.pending):
                continue
            if (allowed_at := self._room_at(place, _CHANGES - 1)) <= now:
                colours[place] = wanted
                self._changes[place].append(now)
            else:
                waits.append(allowed_at)
        self.settles_at = max(waits, default=None)
        if tuple(colours) != self.frame:
            self.frame = tuple(colours)
            self._output(self.frame)
        self._held_back.set(min(waits, default=None), self._catch_up)
