"""The box's voice. Programs are started and waited for on a thread, so no press waits for them."""

import logging
import threading
import time
from asyncio import AbstractEventLoop
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct

from hopbox.devices.sound import settings
from hopbox.devices.sound.speaker import Sentence
from hopbox.errors import HopboxError
from hopbox.render.sound import Line

log = logging.getLogger(__name__)


class _Call(Struct, frozen=True, eq=False):
    lines: tuple[Line, ...]
    language: str
    volume: int
    on_done: Callable[[], None]
    began: float


class Voice:
    def __init__(self, loop: AbstractEventLoop, voice: settings.Voice) -> None:
        self.fault: str | None = None  # Why the last call was not heard, with the fix.
        self._loop = loop
        self._settings = voice
        self._changed = threading.Condition()
        self._call: _Call | None = None  # the newest
        self._waiting: _Call | None = None  # the newest, until the thread takes it
        self._sentence: Sentence | None = None
        self._thread: threading.Thread | None = None
        self._closed = False

    def say(
        self, lines: Sequence[Line], language: str, volume: int, on_done: Callable[[], None]
    ) -> None:
        """Cuts off the call before, whose `on_done` is then never called.

        A line's `at` counts from now. `on_done` comes on the loop, also if nothing could be said.
        """
        if self._closed:
            return
        call = _Call(tuple(lines), language, volume, on_done, time.monotonic())
        audible = bool(lines) and volume > 0
        self._replace(call, audible)
        if not audible:
            self._loop.call_soon(self._done, call)
        elif self._thread is None:
            self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._replace(None, audible=False)
        if self._thread is not None:
            self._thread.join(timeout=2)

    def _replace(self, call: _Call | None, audible: bool) -> None:
        with self._changed:
            self._call, self._waiting = call, call if audible else None
            if self._sentence is not None:
                self._sentence.cut_off()
            self._changed.notify()

    def _done(self, call: _Call) -> None:
        if call is self._call:
            call.on_done()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._waiting)
                call, self._waiting = self._waiting, None
            if call is None:
                return
            try:
                self._speak(call)
            except (HopboxError, OSError) as error:
                if call is self._call and str(error) != self.fault:
                    self.fault = str(error)
                    log.warning("%s", error)
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._done, call)

    def _speak(self, call: _Call) -> None:
        for line in call.lines:
            with self._changed:
                pause = call.began + line.at - time.monotonic()
                if self._changed.wait_for(lambda: call is not self._call, pause):
                    return
            sentence = Sentence(line.text, call.language, call.volume, self._settings)
            with self._changed:
                self._sentence = sentence
                if call is not self._call:
                    sentence.cut_off()
            sentence.wait()
            if call is self._call:
                self.fault = None
