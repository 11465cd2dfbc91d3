"""The routes behind "Start a party". Like the bench's, they are for this computer alone."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox.common.errors import HopboxError
from hopbox.devices.actions import DeviceAction
from hopbox.engine import intents
from hopbox.engine.results import Result
from hopbox.engine.scene import Intent, Option, Value
from hopbox.games import installed
from hopbox.people.animals import KEYS
from hopbox.people.groups import GUESTS, Group
from hopbox.people.lists import read_list
from hopbox.people.names import number_namesakes
from hopbox.web.server.answers import download, json, paper_of, unusable_as_422
from hopbox.web.server.box import Box
from hopbox.web.server.class_list import described, lacking_a_font
from hopbox.web.server.devices import explained, post
from hopbox.web.server.phones import Phones
from hopbox.words import Words

if TYPE_CHECKING:
    from hopbox.printing.printed import Part


class Guests(Struct, frozen=True):
    text: str  # more names, as they were typed or pasted
    edit: str = ""


class Start(Struct, frozen=True):
    on_paper: bool
    options: dict[str, Value] = {}  # such as its minutes


class Printing(Struct, frozen=True):
    parts: tuple[str, ...]
    minutes: int | None = None


class Party:
    def __init__(self, box: Box, phones: Phones) -> None:
        self._box, self._phones = box, phones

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
    def _guests(self) -> Group:
        return self._box.groups.get(GUESTS, Group(GUESTS))

    @property
    def _can_tap(self) -> bool:
        """Whether the box could be told of each guest's stamp: by key, by card or on a phone."""
        guests = self._guests.children.values()
        return len(guests) <= len(KEYS) or self._phones.joined or all(g.cards for g in guests)

    async def _describe(self, request: Request) -> Response:
        return json(await self._plan())

    async def _plan(self) -> dict[str, object]:
        guests, words = self._guests, self._words
        names = [child.name for child in guests.children.values()]

        def parts() -> list[dict[str, object]]:
            return [
                {"name": p.name, "title": p.title(words), "pages": p.pages, "usual": p.usual}
                for p in _parts(guests, None)
            ]

        return {
            "preset": installed().party,
            "options": {name: _option(name) for name in ("minutes", "age")},
            "guests": described(guests),
            "can_tap": self._can_tap,
            "parts": await asyncio.to_thread(parts),
            "no_font": await asyncio.to_thread(lacking_a_font, names),
            "finished": await self._last_finished() is not None,
        }

    async def _invite(self, guests: Guests) -> dict[str, object]:
        data, words = guests.text.encode(), self._words
        source = words("page.list.pasted")
        reading = await asyncio.to_thread(read_list, data, source, words, guests=True)
        names = [child.name for child in reading.children]
        new: list[str] = []
        for name, numbered in zip(names, number_namesakes(names), strict=True):
            # The next party's list repeats some of the last one's. A name alone is a namesake.
            if len(names) == 1 or not self._guests.named(numbered):
                new.append(name)
        await self._ask(intents.AddChildren(GUESTS, tuple(new), edit=guests.edit[:64]))
        return await self._plan() | {"left_out": [line.text for line in reading.left_out]}

    async def _start(self, start: Start) -> None:
        await self._box.settled()
        await self._ask(intents.StartParty(start.on_paper or not self._can_tap, start.options))

    async def _ask(self, intent: Intent) -> None:
        tap = intents.Tap(secrets.token_hex(8), self._box.scene.version, intent)
        if reason := await self._box.tap(tap):
            raise HopboxError(self._words(f"refused.{reason}"))

    async def _kit(self, request: Request) -> Response:
        with explained('{"parts": ["markers"]}'):
            wish = msgspec.json.decode(await request.body(), type=Printing)
        paper = paper_of(request)
        box, words, guests = self._box, self._words, self._guests
        islands, theme = box.settings.islands, box.theme()
        if wish.minutes not in (None, *_option("minutes").choices):
            raise HTTPException(422, words("refused.bad-value"))

        def draw() -> bytes:
            from hopbox.printing import party_pdf

            parts = [part for part in _parts(guests, wish.minutes) if part.name in wish.parts]
            return party_pdf(parts, islands, words, paper, theme)

        return await _pdf(draw, "kit.pdf")

    async def _certificates(self, request: Request) -> Response:
        paper = paper_of(request)
        box, words = self._box, self._words
        if (result := await self._last_finished()) is None:
            raise HTTPException(422, words("kit.no-winner"))
        islands, theme = box.settings.islands, box.theme(result.theme)

        def draw() -> bytes:
            from hopbox.printing import certificate_pdf

            return certificate_pdf(installed(), result, islands, words, paper, theme)

        return await _pdf(draw, "certificates.pdf")

    async def _last_finished(self) -> Result | None:
        """The game on show if it is over, or else the guests' latest, or else anybody's."""
        games, on_show = await self._box.past_games(), self._box.report()["screen"] == "game"
        finished = [game for game in games if game.finished]
        if on_show and games and games[0].finished:
            return games[0]
        return max(finished, key=lambda game: game.class_id == GUESTS, default=None)


def _option(name: str) -> Option:
    preset, game = installed().find_preset(installed().party)
    return Option(name, preset.values.get(name, 0), (game.choices | preset.choices).get(name, ()))


def _parts(guests: Group, minutes: int | None) -> Sequence["Part"]:
    from hopbox import printing

    star = guests.children.get(guests.birthday)
    minutes = minutes or int(_option("minutes").value)
    party = printing.Party(
        installed().party, minutes, (*guests.children.values(),), star.name if star else ""
    )
    return printing.party_parts(installed(), party)


async def _pdf(draw: Callable[[], bytes], name: str) -> Response:
    with unusable_as_422():
        return download(await asyncio.to_thread(draw), "application/pdf", name)
