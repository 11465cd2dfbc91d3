"""The virtual box's page, and the routes that work its pins and cables. Only `hopbox sim` has them.

They need no PIN: the server listens on this computer alone, and the guard turns away the pages
of other sites.
"""

import asyncio
from collections.abc import Callable
from secrets import token_hex

from msgspec import Struct
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from hopbox.common.errors import HopboxError
from hopbox.devices.actions import DeviceAction, Picture
from hopbox.devices.virtual.bench import UNGUARDED, Bench, Waiting
from hopbox.engine.intents import Answer, Open, Tap, read_tap
from hopbox.games import installed
from hopbox.web.server import assets
from hopbox.web.server.access import Access
from hopbox.web.server.answers import json, refused_tap
from hopbox.web.server.bench_feed import BenchFeed
from hopbox.web.server.box import Box
from hopbox.web.server.devices import explained, perform
from hopbox.web.server.own_lists import OwnLists
from hopbox.web.server.pages import Pages
from hopbox.web.server.party import Party
from hopbox.web.server.phones import Phones
from hopbox.web.server.pin import Endpoint
from hopbox.words import Words


class Press(Waiting, frozen=True):
    button: str
    hold_seconds: float | None = None


class Plug(Struct, frozen=True, forbid_unknown_fields=True):
    part: str
    plugged: bool


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    entry: str


def sim_app(box: Box, pages: Pages, bench: Bench, phones: Phones) -> ASGIApp:
    """All that `hopbox sim` serves to its own computer."""
    own = [*_Routes(box, pages, bench).all(), *Party(box, phones).routes(), *phones.switches()]
    lists = OwnLists(box, asyncio.to_thread).table("/api/bench")
    own += [Route(path, end, methods=[method]) for method, path, end in lists]
    access = Access(box, pages.lock, pin_free=True)
    return pages.guard(Starlette(routes=[*own, *access.routes, *pages.routes]))


class _Routes:
    def __init__(self, box: Box, pages: Pages, bench: Bench) -> None:
        self._box = box
        self._pages = pages
        self._bench = bench

    def all(self) -> list[BaseRoute]:
        actions = {
            "press": DeviceAction(Press, '{"button": "go"}', self._press),
            "open": DeviceAction(Entry, '{"entry": "quiz-hop"}', self._open),
            "plug": DeviceAction(Plug, '{"part": "die", "plugged": false}', self._plug),
        }
        readings: dict[str, Callable[[], object]] = {"invitation": lambda: self._pages.invitation}
        for twin in self._bench.twins.values():
            actions |= twin.actions(self._bench.box)
            readings |= twin.readings()
        return [
            assets.file("/", assets.STATIC["sim"] / "index.html"),
            Route("/api/state", _reading(self._box.report)),
            Route("/api/bench/tap", self._tap, methods=["POST"]),
            Route("/api/bench/events", BenchFeed(self._bench).respond),
            *(Route(f"/api/bench/{name}", _reading(read)) for name, read in readings.items()),
            *(
                Route(f"/api/bench/{name}", self._action(action), methods=["POST"])
                for name, action in actions.items()
            ),
        ]

    def _action(self, action: DeviceAction) -> Endpoint:
        async def respond(request: Request) -> Response:
            answer = await perform(action, request)
            return await self._settled() if answer is None else json(answer)

        return respond

    async def _press(self, press: Press) -> None:
        self._bench.check_press(press.button, press.hold_seconds)
        if not press.wait or press.button in UNGUARDED:
            await self._bench.press(press.button, press.hold_seconds)
            return
        async with self._bench.turn:
            await self._bench.wait_out_guard(press.button)
            await self._bench.press(press.button, press.hold_seconds)
            await self._box.settled()

    async def _plug(self, plug: Plug) -> None:
        self._bench.plug(plug.part, plug.plugged)
        await self._bench.parts[plug.part].ready(self._bench.box)
        await self._box.settled()  # The driver has then reported, and its fault is on its way.

    async def _open(self, wish: Entry) -> None:
        """A game that is running is put aside."""
        entries = [preset.name for preset, _ in installed().presets]
        if wish.entry not in entries:
            raise HopboxError(f"There is no entry {wish.entry!r:.60}. Use {', '.join(entries)}.")
        async with self._bench.turn:
            for intent in Open(wish.entry), Answer(yes=True):
                await self._bench.wait_out_guard("go")
                await self._box.tap(Tap(token_hex(8), self._box.scene.version, intent))
                if self._box.report()["screen"] == "lobby":
                    return

    async def _tap(self, request: Request) -> Response:
        example = '{"id": "a", "seen": VERSION, "intent": {"do": "go"}}'
        body = await request.body()
        with explained(example):
            tap = read_tap(body, installed(), self._box.scene.game)
        if reason := await self._box.tap(tap):
            return refused_tap(reason, Words(self._box.scene.language))
        return await self._settled()

    async def _settled(self) -> Response:
        await self._box.settled()
        return json(self._box.report())


def _reading(read: Callable[[], object]) -> Endpoint:
    async def respond(request: Request) -> Response:
        seen = read()
        return (
            Response(seen.png, media_type="image/png") if isinstance(seen, Picture) else json(seen)
        )

    return respond
