"""Tells a page whether it needs the PIN, and takes the keys that are typed at it."""

from ipaddress import ip_address
from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox.devices.actions import DeviceAction
from hopbox.devices.usb.browser import CODES, Change, PageKeys
from hopbox.devices.usb.keys import CHARACTERS
from hopbox.devices.usb.reader import FINGER_SECONDS, PAUSE_SECONDS, STALL_SECONDS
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
    """`pin_free` is for the virtual box's own listener, which no other computer can reach."""

    def __init__(self, box: Box, lock: Lock, *, pin_free: bool = False) -> None:
        self._box = box
        self._lock = lock
        self._pin_free = pin_free
        self._pages: dict[str, PageKeys] = {}
        self.routes: list[BaseRoute] = [
            Route("/api/access", self._describe),
            Route("/api/keys", self._keys, methods=["POST"]),
        ]

    async def _describe(self, request: Request) -> Response:
        return json(
            {
                "watch": self._needs_no_pin(request) or self._lock.check(request) is None,
                "language": self._box.scene.language,
                "keys": {name: code in CHARACTERS for name, code in CODES.items()},
                "seconds": {
                    "finger": FINGER_SECONDS,
                    "pause": PAUSE_SECONDS,
                    "stall": STALL_SECONDS,
                },
            }
        )

    async def _keys(self, request: Request) -> Response:
        if not self._needs_no_pin(request) and (refused := self._lock.check(request)):
            return refused
        example = '{"page": "a", "changes": [["PageDown", true, 1.5]]}'
        await perform(DeviceAction(Run, example, self._take), request)
        return json({"done": True})

    async def _take(self, run: Run) -> None:
        page = self._pages[run.page] = self._pages.pop(run.page, PageKeys())
        if len(self._pages) > MOST_SCREENS:
            del self._pages[next(iter(self._pages))]
        for given in islice(page.inputs(run.changes), MOST_INPUTS):
            self._box.submit(given)
        await self._box.settled()

    def _needs_no_pin(self, request: Request) -> bool:
        """By the name that it asked for too: a proxy's requests all come from this computer."""
        asked_here = request.url.hostname in ("localhost", "127.0.0.1", "::1")
        is_here = request.client is not None and ip_address(request.client.host).is_loopback
        return self._pin_free and asked_here and is_here
