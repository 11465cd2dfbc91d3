"""The stream that shows the page what the mock pins, the I2C bytes and the die's pins say."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Send

from hopbox.virtual.bench import Bench
from hopbox.web.answers import instead_of_stream

MOST_PAGES = 20
MOST_NOTES = 64  # kept for a page that has stopped reading
FRAME_SECONDS = 0.015

Note = tuple[float, float, float]  # when the buzzer's pin changed, its hz, and its duty


class Frame(Struct, frozen=True):
    lit: tuple[int, ...]  # 1 to 10 are the islands, 11 to 13 are Skip 3, 2 and 1
    oled: bytes  # 64 rows of 16 bytes, the highest bit leftmost
    face: int | None
    hourglass: bool
    plugged: dict[str, bool]
    buzzer: tuple[Note, ...]  # every change since the last frame, so that no short note is lost


class BenchFeed:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.pages = 0

    async def respond(self, request: Request) -> Response:
        return instead_of_stream(request, self.pages, MOST_PAGES) or _Stream(self)


class _Stream(StreamingResponse):
    """One page's frames. Nothing is queued: a slow page gets the newest when it can."""

    def __init__(self, feed: BenchFeed) -> None:
        super().__init__(self._events(), media_type="text/event-stream")
        self._feed = feed
        self._bench = feed.bench
        self._news = asyncio.Event()
        self._notes: deque[Note] = deque(maxlen=MOST_NOTES)
        self._note = self._bench.buzzer()

    async def stream_response(self, send: Send) -> None:
        unwatch = self._bench.watch(self._changed)
        self._feed.pages += 1
        try:
            await super().stream_response(send)
        finally:
            self._feed.pages -= 1
            unwatch()

    def _changed(self) -> None:
        if (note := self._bench.buzzer()) != self._note:
            self._note = note
            self._notes.append((asyncio.get_running_loop().time(), *note))
        self._news.set()

    async def _events(self) -> AsyncIterator[bytes]:
        sent = None
        while True:
            self._news.clear()
            if (frame := self._frame()) != sent:
                sent = frame
                yield b"data: %b\n\n" % msgspec.json.encode(frame)
                await asyncio.sleep(FRAME_SECONDS)
            await self._news.wait()

    def _frame(self) -> Frame:
        bench, markers = self._bench, self._bench.markers()
        levels = (*markers["islands"], *markers["airport"])
        notes = tuple(self._notes)
        self._notes.clear()
        return Frame(
            lit=tuple(marker for marker, lit in enumerate(levels, start=1) if lit),
            oled=bench.oled().convert("1").tobytes(),
            face=bench.die.lit_face,
            hourglass=bench.hourglass_side,
            plugged={"die": bench.plugged("die"), "oled": bench.plugged("oled")},
            buzzer=notes,
        )
