"""What a page may do without the PIN, and the big screen's keys."""

from ipaddress import ip_address
from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox.devices.actions import Action
from hopbox.devices.usb.browser import CODES, Change, PageKeys
from hopbox.devices.usb.keys import CHARACTERS
from hopbox.devices.usb.reader import PAUSE_SECONDS
from hopbox.web.server.answers import json
from hopbox.web.server.box import Box
from hopbox.web.server.devices import perform
from hopbox.web.server.feed import MOST_SCREENS
from hopbox.web.server.pin import Lock

MOST_CHANGES = 600  # the longest code, with room to spare
MOST_INPUTS = 20


class Run(Struct, frozen=True):
    page: Annotated[str, Meta(max_length=64)]
    changes: Annotated[tuple[Change, ...], Meta(max_length=MOST_CHANGES)]


class Access:
    """On a `private` listener even watching needs the PIN, and no computer is trusted."""

    def __init__(self, box: Box, lock: Lock, *, private: bool = False) -> None:
        self._box = box
        self._lock = lock
        self._private = private
        self._pages: dict[str, PageKeys] = {}
        self.routes: list[BaseRoute] = [
            Route("/api/access", self._describe),
            Route("/api/keys", self._keys, methods=["POST"]),
        ]

    async def _describe(self, request: Request) -> Response:
        signed_in = self._lock.check(request) is None
        return json(
            {
                "watch": signed_in or not self._private,
                "press": signed_in or self._is_own_computer(request),
                "language": self._box.scene.language,
                "keys": {name: code in CHARACTERS for name, code in CODES.items()},
                "pause_seconds": PAUSE_SECONDS,
            }
        )

    async def _keys(self, request: Request) -> Response:
        if not self._is_own_computer(request) and (refused := self._lock.check(request)):
            return refused
        example = '{"page": "a", "changes": [["PageDown", true, 1.5]]}'
        await perform(Action(Run, example, self._take), request)
        return json({"done": True})

    async def _take(self, run: Run) -> None:
        page = self._pages[run.page] = self._pages.pop(run.page, PageKeys())
        if len(self._pages) > MOST_SCREENS:
            del self._pages[next(iter(self._pages))]
        for given in islice(page.inputs(run.changes), MOST_INPUTS):
            self._box.submit(given)
        await self._box.settled()

    def _is_own_computer(self, request: Request) -> bool:
        """By the name that it asked for too: a proxy's requests all come from this computer."""
        asked_here = request.url.hostname in ("localhost", "127.0.0.1", "::1")
        is_here = request.client is not None and ip_address(request.client.host).is_loopback
        return asked_here and is_here and not self._private
