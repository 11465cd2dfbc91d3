"""Finds one controller and keeps its own state off. A lookup can take long, so it has a thread."""

import errno
import threading
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hopbox.devices.lights import wled
from hopbox.devices.lights.layout import Controller
from hopbox.devices.lights.network import Place

LOOK_SECONDS = 5.0
MISSES = 2  # One lost answer is no fault on Wi-Fi.
_NOBODY_THERE = (errno.EHOSTUNREACH, errno.ENETUNREACH, errno.EHOSTDOWN)


class Health(Struct, frozen=True):
    # "silent" is a controller that has never answered as WLED. It may be showing frames anyway.
    state: Literal["answers", "silent", "gone"] = "silent"
    leds: int | None = None


class Watcher:
    """`on_news` is called from the thread, when `place` or `health` changes or a frame is due."""

    def __init__(
        self,
        controller: Controller,
        locate: Callable[[Controller], Place | None],
        on_news: Callable[[], None],
    ) -> None:
        self.controller = controller
        self.place: Place | None = None
        self.health = Health()
        self.dark = True  # whether the last frame that it was sent is all black
        self._leds: wled.Leds | None = None
        self._locate = locate
        self._on_news = on_news
        self._misses = 0
        self._answering = self._is_wled = False
        self._asleep = self._closed = False
        self._wake = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="lights", daemon=True).start()

    def rest(self, asleep: bool) -> None:
        self._asleep = asleep
        self._wake.set()

    def close(self) -> None:
        """Does not wait for the thread, which may be in a lookup that cannot be cut short."""
        self._closed = True
        self._wake.set()

    def look(self) -> None:
        """Blocks."""
        # While a name cannot be looked up, frames still go to its last address.
        self._tell(self._locate(self.controller) or self.place, self.health)
        if self._asleep or self._closed:
            return
        try:
            if self.place is None:
                raise OSError(errno.EHOSTUNREACH, "its name is unknown")
            if not self._answering or wled.is_on(self.place):  # It may have restarted.
                wled.switch_off(self.place)
            info = wled.info(self.place)
            # WLED does not tell when its LED settings have been saved. The cure makes lit rings
            # blink, so it is given when a setting has changed, and whenever nobody can see it.
            if info.live and (self.dark or self._leds not in (None, info.leds)):
                wled.let_frames_in(self.place)
                self._on_news()
            self._leds = info.leds
        except OSError as error:
            self._answering = False
            self._misses = self._misses + 1 if self._is_wled or error.errno in _NOBODY_THERE else 0
            if self._misses == 0 or self._misses >= MISSES:
                self._tell(self.place, Health("gone" if self._misses else "silent"))
        else:
            self._misses, self._answering, self._is_wled = 0, True, True
            self._tell(self.place, Health("answers", info.leds.count))

    def _run(self) -> None:
        if self.controller.name:  # Its stored address serves while the name is being looked up.
            self._tell(self._locate(replace(self.controller, name=None)), self.health)
        while not self._closed:
            if not self._asleep:
                self.look()
            self._wake.wait(None if self._asleep else LOOK_SECONDS)
            self._wake.clear()

    def _tell(self, place: Place | None, health: Health) -> None:
        if (place, health) != (self.place, self.health):
            self.place, self.health = place, health
            self._on_news()
