"""The virtual box's second listener, for phones on the local network.

A laptop may be on anybody's network, so here all that the pages show needs the PIN.
"""

import asyncio
import io
from functools import partial

from msgspec import Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from hopbox.common.errors import HopboxError
from hopbox.devices.actions import Action
from hopbox.web.server.access import Access
from hopbox.web.server.address import reachable_name, reachable_names
from hopbox.web.server.answers import json
from hopbox.web.server.box import Box
from hopbox.web.server.devices import post
from hopbox.web.server.listener import Server
from hopbox.web.server.pages import Pages, front_door

# Any other route needs the PIN, also one that is added later.
OPEN = ("/screen", "/agent", "/fonts/", "/api/words", "/api/pictures", "/api/views")


class Switch(Struct, frozen=True):
    on: bool


class Status(Struct, frozen=True):
    on: bool
    url: str = ""
    pin: str = ""
    other_urls: tuple[str, ...] = ()  # by this computer's other addresses
    on_a_network: bool = True
    reached: bool = False  # a request has come in since it was switched on
    joined: bool = False  # and with the PIN


class Phones:
    def __init__(self, box: Box, pages: Pages) -> None:
        self._box = box
        self._pages = pages
        self._server: Server | None = None
        self._own_place = pages.address, pages.port
        self._switching = asyncio.Lock()
        self._reached = self._joined = False
        routes = [
            Route("/", front_door),
            Route("/api/scenes", self._scenes),
            *Access(box, pages.lock, private=True).routes,
            *map(self._protected, pages.routes),
        ]
        self._app = pages.guard(Starlette(routes=routes))

    async def start(self, *, any_port: bool = False) -> None:
        """With `any_port`, a port that is taken gives way to a free one."""
        settings, pages = self._box.settings.pages, self._pages
        async with self._switching:
            if self._server:
                return
            server = Server(self._answer, settings.address, settings.port)
            try:
                await server.start()
            except HopboxError:
                if not any_port:
                    raise
                server = Server(self._answer, settings.address, 0)
                await server.start()
            self._server, self._own_place = server, (pages.address, pages.port)
            self._reached = self._joined = False
            pages.address, pages.port = server.address, server.port

    async def stop(self) -> None:
        async with self._switching:
            if server := self._server:
                self._server = None
                self._pages.address, self._pages.port = self._own_place
                await server.stop()

    @property
    def status(self) -> Status:
        if not (server := self._server):
            return Status(on=False)
        invitation, names = self._pages.invitation, reachable_names(server.address)
        first = reachable_name(server.address)
        others = tuple(invitation.url.replace(first, name) for name in names if name != first)
        return Status(
            True, invitation.url, invitation.pin, others, bool(names), self._reached, self._joined
        )

    def switches(self) -> list[BaseRoute]:
        """For the virtual box's own page. They are never served to the phones."""
        return [
            Route("/api/bench/phones", self._describe),
            post("/api/bench/phones", Action(Switch, '{"on": true}', self._switch)),
            Route("/api/bench/phones/code.svg", self._code),
        ]

    async def _describe(self, request: Request) -> Response:
        return json(self.status)

    async def _switch(self, switch: Switch) -> Status:
        await (self.start(any_port=True) if switch.on else self.stop())
        return self.status

    async def _code(self, request: Request) -> Response:
        import segno

        if not (status := self.status).on:
            raise HTTPException(404)
        picture = io.BytesIO()
        code = segno.make_qr(f"{status.url}#{status.pin}")
        code.save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._reached = True
        await self._app(scope, receive, send)

    async def _scenes(self, request: Request) -> Response:
        check = partial(self._pages.lock.check, request)
        if refused := check():
            return refused
        self._joined = True
        return await self._pages.feed.respond(request, lambda: check() is None)

    def _protected(self, route: BaseRoute) -> BaseRoute:
        if getattr(route, "path", "") == "/static":
            return route
        assert isinstance(route, Route), f"{route} cannot be put behind the PIN"
        if route.path.startswith(OPEN):
            return route
        return Route(route.path, self._pages.lock.protect(route.endpoint), methods=route.methods)
