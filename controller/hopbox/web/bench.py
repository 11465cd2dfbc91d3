"""The virtual box's page, and the routes that work its pins and cables. Only `hopbox sim` has them.

They need no PIN: the server listens on this computer alone, and the guard turns away the pages
of other sites.
"""

import asyncio
import codecs
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import msgspec
from msgspec import Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from hopbox.games import installed
from hopbox.play.intents import read_tap
from hopbox.virtual.bench import Bench
from hopbox.web import assets
from hopbox.web.answers import json, refused_tap, unusable_as_422
from hopbox.web.bench_feed import BenchFeed
from hopbox.web.box import Box
from hopbox.web.pages import Pages
from hopbox.words import Words

SHAKE_SECONDS = 0.5  # An armed die answers at once, and one that is not armed never does.
PLUG_SECONDS = 5.0


class Press(Struct, frozen=True, forbid_unknown_fields=True):
    button: str
    hold_seconds: float | None = None


class Plug(Struct, frozen=True, forbid_unknown_fields=True):
    part: str
    plugged: bool


class Shake(Struct, frozen=True, forbid_unknown_fields=True):
    pass


Body = TypeVar("Body")


def sim_app(box: Box, pages: Pages, bench: Bench) -> ASGIApp:
    """All that `hopbox sim` serves."""
    return pages.guard(Starlette(routes=[*_Routes(box, pages, bench).all(), *pages.routes]))


class _Routes:
    def __init__(self, box: Box, pages: Pages, bench: Bench) -> None:
        self._box = box
        self._pages = pages
        self._bench = bench

    def all(self) -> list[BaseRoute]:
        return [
            assets.file("/", assets.STATIC / "sim" / "index.html"),
            Route("/api/state", self._state),
            Route("/api/bench/press", self._press, methods=["POST"]),
            Route("/api/bench/shake", self._shake, methods=["POST"]),
            Route("/api/bench/plug", self._plug, methods=["POST"]),
            Route("/api/bench/tap", self._tap, methods=["POST"]),
            Route("/api/bench/oled.png", self._oled),
            Route("/api/bench/markers", self._markers),
            Route("/api/bench/events", BenchFeed(self._bench).respond),
            Route("/api/bench/invitation", self._invitation),
        ]

    async def _state(self, request: Request) -> Response:
        return json(self._box.report())

    async def _markers(self, request: Request) -> Response:
        return json(self._bench.markers())

    async def _invitation(self, request: Request) -> Response:
        return json(self._pages.invitation)

    async def _oled(self, request: Request) -> Response:
        picture = io.BytesIO()
        self._bench.oled().save(picture, "PNG")
        return Response(picture.getvalue(), media_type="image/png")

    async def _press(self, request: Request) -> Response:
        press = _read(await request.body(), Press, '{"button": "go"}')
        with unusable_as_422():
            await self._bench.press(press.button, press.hold_seconds)
        return await self._settled()

    async def _shake(self, request: Request) -> Response:
        _read((await request.body()).strip() or b"{}", Shake, "{}, or nothing")
        await self._box.settled()  # The die is armed for the scene that is shown.
        before = self._box.scene.moment.id
        self._bench.shake()
        if self._bench.plugged("die"):
            await self._until(lambda: self._box.scene.moment.id != before, SHAKE_SECONDS)
        return await self._settled()

    async def _plug(self, request: Request) -> Response:
        plug = _read(await request.body(), Plug, '{"part": "die", "plugged": false}')
        with unusable_as_422():
            self._bench.plug(plug.part, plug.plugged)
        if plug.part == "die":
            unnoticed = "built-in" if self._bench.plugged("die") else "serial"
            await self._until(lambda: self._box.scene.die != unnoticed, PLUG_SECONDS)
        elif plug.plugged and self._box.scene.mode != "asleep":
            await self._until(lambda: bool(self._bench.oled().getbbox()), PLUG_SECONDS)
        return await self._settled()

    async def _tap(self, request: Request) -> Response:
        example = '{"id": "a", "seen": VERSION, "intent": {"do": "go"}}'
        body = await request.body()
        with _explained(example):
            tap = read_tap(body, installed(), self._box.scene.game)
        if reason := await self._box.tap(tap):
            return refused_tap(reason, Words(self._box.scene.language))
        return await self._settled()

    async def _settled(self) -> Response:
        await self._box.settled()
        return json(self._box.report())

    async def _until(self, done: Callable[[], bool], seconds: float) -> None:
        news = asyncio.Event()
        watches = (self._box.watch(news.set), self._bench.watch(news.set))
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not done():
                        await news.wait()
                        news.clear()
        finally:
            for unwatch in watches:
                unwatch()


def _read(body: bytes, kind: type[Body], example: str) -> Body:
    """The content type is not looked at: `curl -d` calls JSON a form."""
    with _explained(example):
        return msgspec.json.decode(body.removeprefix(codecs.BOM_UTF8), type=kind)


@contextmanager
def _explained(example: str) -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise HTTPException(422, f"{str(error)[:200]}. Send a body like {example}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The body is not JSON ({error}). Send {example}.") from None
