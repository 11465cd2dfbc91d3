"""The virtual box's second listener, which serves the local network as a real box does."""

import asyncio
import io
import logging
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import Message, Receive, Scope, Send

from hopbox.common import disk
from hopbox.common.errors import HopboxError
from hopbox.devices.actions import DeviceAction
from hopbox.web.server.address import reachable_name, reachable_names
from hopbox.web.server.answers import json
from hopbox.web.server.box import Box
from hopbox.web.server.devices import post
from hopbox.web.server.listener import Server
from hopbox.web.server.pages import Pages, pages_app

FILE = "phones.json"  # It holds the port while phones are let in, so that a restart keeps them.
JOINING = ("/api/sign-in", "/api/scenes")

log = logging.getLogger(__name__)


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
    def __init__(self, box: Box, pages: Pages, folder: Path) -> None:
        self._box = box
        self._pages = pages
        self._file = folder / FILE
        self._server: Server | None = None
        self._own_place = pages.address, pages.port
        self._switching = asyncio.Lock()
        self._reached = self._joined = False
        self._app = pages_app(pages)

    async def start(self, *ports: int) -> None:
        """Listen on the first of the ports that is free. Port 0 is any."""
        address, pages = self._box.settings.pages.address, self._pages
        async with self._switching:
            if self._server:
                return
            for port in ports:
                server = Server(self._answer, address, port)
                try:
                    await server.start()
                    break
                except HopboxError:
                    if port == ports[-1]:
                        raise
            self._server, self._own_place = server, (pages.address, pages.port)
            self._reached = self._joined = False
            pages.address, pages.port = server.address, server.port

    async def resume(self) -> None:
        """If phones were let in when the box last ran, listen where they are still looking."""
        with suppress(OSError, msgspec.DecodeError):
            await self.offer(msgspec.json.decode(self._file.read_bytes(), type=int))

    async def offer(self, *ports: int) -> None:
        """Start if that can be done. The game goes on without phones if it cannot."""
        try:
            await self.start(*ports, self._box.settings.pages.port, 0)
        except HopboxError as error:
            log.warning("Phones cannot be let in: %s", error)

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

    @property
    def joined(self) -> bool:
        return self._joined

    def switches(self) -> list[BaseRoute]:
        """For the virtual box's own page. They are never served to the phones."""
        return [
            Route("/api/bench/phones", self._describe),
            post("/api/bench/phones", DeviceAction(Switch, '{"on": true}', self._switch)),
            Route("/api/bench/phones/code.svg", self._code),
        ]

    async def _describe(self, request: Request) -> Response:
        return json(self.status)

    async def _switch(self, switch: Switch) -> Status:
        await (self.start(self._box.settings.pages.port, 0) if switch.on else self.stop())
        await self._remember()
        return self.status

    async def _remember(self) -> None:
        async with self._switching:
            try:
                if server := self._server:
                    await asyncio.to_thread(disk.write_whole, self._file, b"%d" % server.port)
                else:
                    await asyncio.to_thread(disk.remove, self._file)
            except OSError as error:
                log.warning("%s: %s. A restart forgets this choice.", self._file, error)

    async def _code(self, request: Request) -> Response:
        import segno

        if not (status := self.status).on:
            raise HTTPException(404)
        picture = io.BytesIO()
        code = segno.make_qr(f"{status.url}#{status.pin}")
        code.save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def notice_a_join(message: Message) -> None:
            if not self._joined and scope["path"] in JOINING and message.get("status") == 200:
                self._joined = True
                await self._remember()
            await send(message)

        self._reached = True
        await self._app(scope, receive, notice_a_join)
