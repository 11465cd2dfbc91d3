"""The stream that shows the page what each twin sees and hears."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Send

from hopbox.devices.virtual.bench import Bench, Log
from hopbox.web.server.answers import instead_of_stream

MOST_PAGES = 20
FRAME_SECONDS = 0.015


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
        self._logs_from = self._bench.loop.time()

    async def stream_response(self, send: Send) -> None:
        unwatch = self._bench.watch(self._news.set)
        self._feed.pages += 1
        try:
            await super().stream_response(send)
        finally:
            self._feed.pages -= 1
            unwatch()

    async def _events(self) -> AsyncIterator[bytes]:
        sent = None
        while True:
            self._news.clear()
            if (frame := self._frame()) != sent:
                sent = frame
                yield b"data: %b\n\n" % msgspec.json.encode(frame)
                await asyncio.sleep(FRAME_SECONDS)
            await self._news.wait()

    def _frame(self) -> dict[str, Any]:
        frame, since = self._bench.view(), self._logs_from
        for key, value in frame.items():
            if isinstance(value, Log):
                frame[key] = [entry for entry in value.entries if entry[0] > since]
                self._logs_from = max([self._logs_from, *(entry[0] for entry in frame[key])])
        return frame
