"""The routes behind "Start a party". Like the bench's, they are for this computer alone."""

import asyncio
import secrets
from collections.abc import Callable

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox.common.errors import HopboxError
from hopbox.devices.actions import DeviceAction
from hopbox.engine import intents
from hopbox.engine.names import number_namesakes
from hopbox.engine.results import Result
from hopbox.engine.scene import Intent
from hopbox.games import installed
from hopbox.panel.scene import Lobby
from hopbox.people.lists import LeftOut, read_list
from hopbox.web.server.answers import download, json, paper_of, unusable_as_422
from hopbox.web.server.box import Box
from hopbox.web.server.class_list import lacking_a_font
from hopbox.web.server.devices import explained, post
from hopbox.words import Words

CLASS_ID = "party"  # The guests are a saved class, so they are kept, and erased, as one is.


class Guests(Struct, frozen=True):
    text: str  # as it was typed or pasted


class Start(Struct, frozen=True):
    on_paper: bool


class Printing(Struct, frozen=True):
    parts: tuple[str, ...]


def guests_at(box: Box, result: Result) -> tuple[str, ...]:
    """Whom a game on paper was for, if it was the party's. Such a game has no names of its own."""
    return _guests(box) if result.preset == _preset() else ()


def _guests(box: Box) -> tuple[str, ...]:
    saved = box.classes.get(CLASS_ID)
    return tuple(child.name for child in saved.children) if saved else ()


def _preset() -> str:
    presets = [preset for preset, _ in installed().presets]
    return max(presets, key=lambda preset: preset.for_parties).name


class Party:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._starting = asyncio.Lock()
        self._preset = _preset()

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/bench/party", self._describe),
            post(
                "/api/bench/party/guests",
                DeviceAction(Guests, '{"text": "Ana, Ben"}', self._invite),
            ),
            Route("/api/bench/party/kit.pdf", self._kit, methods=["POST"]),
            post("/api/bench/party/start", DeviceAction(Start, '{"on_paper": true}', self._start)),
            Route("/api/bench/party/certificates.pdf", self._certificates),
        ]

    @property
    def _words(self) -> Words:
        return Words(self._box.scene.language)

    @property
    def _names(self) -> tuple[str, ...]:
        return _guests(self._box)

    async def _describe(self, request: Request) -> Response:
        return json(await self._plan())

    async def _plan(self) -> dict[str, object]:
        names, words = self._names, self._words

        def parts() -> list[dict[str, object]]:
            from hopbox.printing import kit_parts

            found = kit_parts(installed(), words, names).items()
            return [{"name": n, "title": words(f"kit.{n}"), "pages": pages} for n, pages in found]

        return {
            "preset": self._preset,
            "names": names,
            "parts": await asyncio.to_thread(parts),
            "no_font": await asyncio.to_thread(lacking_a_font, names),
            "finished": await self._last_finished() is not None,
        }

    async def _invite(self, guests: Guests) -> dict[str, object]:
        saved, words = self._box.classes.get(CLASS_ID), self._words
        left_out: tuple[LeftOut, ...] = ()
        if guests.text.strip():
            data, source = guests.text.encode(), words("page.list.pasted")
            reading = await asyncio.to_thread(read_list, data, source, words, guests=True)
            left_out = reading.left_out
            title = saved.name if saved else self._free_title()
            children = tuple(intents.ListedChild(child.name) for child in reading.children)
            await self._ask(intents.SaveClass(CLASS_ID, title, children))
        elif saved:
            await self._ask(intents.DeleteClass(CLASS_ID))
        return await self._plan() | {"left_out": [line.text for line in left_out]}

    def _free_title(self) -> str:
        taken = [saved.name for saved in self._box.classes.values()]
        return number_namesakes([*taken, self._words("page.party.class")])[-1]

    async def _start(self, start: Start) -> None:
        box = self._box
        async with self._starting:
            await self._ask(intents.Open(self._preset))
            if not isinstance(box.scene.screen, Lobby):
                await self._ask(intents.Answer(yes=True))  # The game in play is kept, unfinished.
            if self._names and not start.on_paper:
                await self._ask(intents.Roster(self._names, class_id=CLASS_ID))
            else:  # Players come along from another lobby, and with none a game is on paper.
                while isinstance(lobby := box.scene.screen, Lobby) and lobby.players:
                    await self._ask(intents.Remove(lobby.players[-1].id))
            await self._ask(intents.Go())

    async def _ask(self, intent: Intent) -> None:
        tap = intents.Tap(secrets.token_hex(8), self._box.scene.version, intent)
        if reason := await self._box.tap(tap):
            raise HopboxError(self._words(f"refused.{reason}"))

    async def _kit(self, request: Request) -> Response:
        with explained('{"parts": ["markers"]}'):
            wish = msgspec.json.decode(await request.body(), type=Printing)
        paper = paper_of(request)
        box, words, names = self._box, self._words, self._names
        islands, theme = box.settings.islands, box.theme()

        def draw() -> bytes:
            from hopbox.printing import kit_pdf

            games = installed()
            return kit_pdf(games, islands, words, paper, theme, only=wish.parts, names=names)

        return await _pdf(draw, "kit.pdf")

    async def _certificates(self, request: Request) -> Response:
        paper = paper_of(request)
        box, words = self._box, self._words
        if (result := await self._last_finished()) is None:
            raise HTTPException(422, words("kit.no-winner"))
        islands, theme = box.settings.islands, box.theme(result.theme)
        guests = guests_at(box, result)

        def draw() -> bytes:
            from hopbox.printing import certificate_pdf

            games = installed()
            return certificate_pdf(games, result, islands, words, paper, theme, names=guests)

        return await _pdf(draw, "certificates.pdf")

    async def _last_finished(self) -> Result | None:
        return next((game for game in await self._box.past_games() if game.finished), None)


async def _pdf(draw: Callable[[], bytes], name: str) -> Response:
    with unusable_as_422():
        return download(await asyncio.to_thread(draw), "application/pdf", name)
