"""The routes for an owner's lists. A list reaches the box only through its game's reader."""

import secrets
from pathlib import PurePath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hopbox.common.lists import ListError, shortened
from hopbox.engine.intents import SaveList, Tap
from hopbox.engine.own_lists import id_of
from hopbox.engine.saved import OwnList
from hopbox.gamekit.lists import Reading
from hopbox.games import installed
from hopbox.web.server.answers import json, refused_tap
from hopbox.web.server.box import Box
from hopbox.web.server.class_list import LONGEST_SOURCE
from hopbox.web.server.pin import Endpoint
from hopbox.web.server.themes import OffTheLoop
from hopbox.words import Words

LONGEST_NAME = 40
MOST_LEFT_OUT = 100  # lines that a page is told of


class OwnLists:
    def __init__(self, box: Box, off_the_loop: OffTheLoop) -> None:
        self._box, self._off_the_loop = box, off_the_loop

    def table(self, under: str) -> tuple[tuple[str, str, Endpoint], ...]:
        """Each route's method and path."""
        return (
            ("GET", f"{under}/lists/{{kind}}", self._list),
            ("POST", f"{under}/lists/{{kind}}", self._save),
            ("POST", f"{under}/lists/{{kind}}/read", self._preview),
        )

    @property
    def _words(self) -> Words:
        return Words(self._box.scene.language)

    async def _list(self, request: Request) -> Response:
        offer = self._box.own_lists(request.path_params["kind"])
        lists = [
            {"id": key, "name": o.name, "count": len(o.rows)} for key, o in offer.lists.items()
        ]
        return json({"lists": lists, "chosen": offer.chosen, "class_name": offer.class_name})

    async def _preview(self, request: Request) -> Response:
        reading, words = await self._read(request), self._words
        left_out = [f"{line} ({words(why)})" for line, why in reading.left_out[:MOST_LEFT_OUT]]
        shown = {"rows": reading.rows, "options": reading.options, "left_out": left_out}
        return json({"name": _name(request, reading), **shown})

    async def _save(self, request: Request) -> Response:
        reading, kind = await self._read(request), request.path_params["kind"]
        own = OwnList(kind, _name(request, reading), reading.rows, reading.values)
        tap = Tap(secrets.token_hex(8), self._box.scene.version, SaveList(own))
        if reason := await self._box.tap(tap):
            return refused_tap(reason, self._words)
        return json({"id": id_of(own)})

    async def _read(self, request: Request) -> Reading:
        games = (game for game in installed().values() if game.lists == request.path_params["kind"])
        reader = next(filter(None, (game.part("lists") for game in games)), None)
        if reader is None:
            raise HTTPException(404, "No game takes that kind of list.")
        data, query, words = await request.body(), dict(request.query_params), self._words
        try:
            reading: Reading = await self._off_the_loop(
                lambda: reader.read(data, query, words.language)
            )
        except ListError as error:
            source = query.get("source") or words("page.list.pasted")
            raise HTTPException(422, error.message(source[:LONGEST_SOURCE], words)) from None
        return reading


def _name(request: Request, reading: Reading) -> str:
    """As it was typed, or else the file's name, the list's title or its first lines."""
    query = request.query_params
    first = ", ".join(row[0] for row in reading.rows[:3])
    names = (query.get("name", ""), PurePath(query.get("source", "")).stem, reading.title, first)
    return next(filter(None, (shortened(name, LONGEST_NAME) for name in names)))
