"""The Travel Agent's routes. Each needs the PIN."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox.play.intents import Tap
from hopbox.web.answers import json, refusal
from hopbox.web.box import Box
from hopbox.web.pin import Lock
from hopbox.words import Words


class Agent:
    def __init__(self, box: Box) -> None:
        self._box = box

    def routes(self, lock: Lock) -> list[BaseRoute]:
        return [Route("/api/tap", lock.protect(self._tap), methods=["POST"])]

    @property
    def _words(self) -> Words:
        return Words(self._box.scene.language)

    async def _tap(self, request: Request) -> Response:
        try:
            tap = msgspec.json.decode(await request.body(), type=Tap)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            return refusal(400, "malformed", f"This is not a tap: {error}")
        if reason := await self._box.tap(tap):
            return refusal(409, reason, self._words(f"refused.{reason}"))
        return json({"done": True})
