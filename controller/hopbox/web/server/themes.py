"""The theme editor's routes. A theme reaches the box only as a file that has been checked."""

import asyncio
import re
import secrets
import unicodedata
from collections.abc import Callable
from typing import Protocol, TypeVar

from msgspec.structs import asdict
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hopbox.common.lists import ListError
from hopbox.engine.intents import SaveTheme, Tap
from hopbox.engine.themes import id_of
from hopbox.games import installed
from hopbox.themes import file, pasted, search
from hopbox.themes.shipped import Shipped
from hopbox.themes.theme import Theme
from hopbox.web.server.answers import download, json, paper_of, refused_tap
from hopbox.web.server.box import Box
from hopbox.web.server.class_list import LONGEST_SOURCE
from hopbox.web.server.pin import Endpoint
from hopbox.words import Words

MOST_WORDS = 100

T = TypeVar("T")


class OffTheLoop(Protocol):
    async def __call__(self, work: Callable[[], T], /) -> T: ...


class Themes:
    def __init__(self, box: Box, off_the_loop: OffTheLoop) -> None:
        self._box, self._off_the_loop = box, off_the_loop

    def table(self) -> tuple[tuple[str, str, Endpoint], ...]:
        """Each route's method and path. They all need the PIN."""
        return (
            ("GET", "/api/themes", self._list),
            ("POST", "/api/themes", self._save),
            ("POST", "/api/themes/words", self._read_words),
            ("GET", "/api/themes/pictures", self._pictures),
            ("GET", "/api/themes/{id}/theme.json", self._download),
            ("GET", "/api/themes/{id}/markers.pdf", self._markers),
        )

    @property
    def _words(self) -> Words:
        return Words(self._box.scene.language)

    async def _list(self, request: Request) -> Response:
        shipped = Shipped(self._box.scene.language)
        themes = [
            {"id": key, "chosen": chosen, "own": key not in shipped, **asdict(self._box.theme(key))}
            for key, chosen in self._box.themes.items()
        ]
        lists = any(self._box.own_lists(game.lists).lists for game in installed().values())
        has_own = lists or any(theme["own"] for theme in themes)  # for the question before an Erase
        return json({"themes": themes, "longest": file.LONGEST, "has_own": has_own})

    async def _save(self, request: Request) -> Response:
        data, words, query = await request.body(), self._words, request.query_params
        source = query.get("source", words("menu.theme"))[:LONGEST_SOURCE]
        theme = await self._off_the_loop(lambda: file.read(data, source, words))
        intent = SaveTheme(theme, query.get("replaces", ""))
        if reason := await self._box.tap(
            Tap(secrets.token_hex(8), self._box.scene.version, intent)
        ):
            return refused_tap(reason, words)
        return json({"id": id_of(theme)})

    async def _read_words(self, request: Request) -> Response:
        data, words = await request.body(), self._words
        too_many = HTTPException(422, words("page.theme.too-many", count=MOST_WORDS))
        if len(data) > file.LIMIT_BYTES:
            raise too_many
        try:
            found = await self._off_the_loop(lambda: pasted.read(data))
        except ListError as error:
            raise HTTPException(422, error.message(words("page.list.pasted"), words)) from None
        if len(found.entries) > MOST_WORDS:
            raise too_many
        if not found.entries:
            raise HTTPException(422, words("page.theme.no-words"))

        def with_pictures() -> list[dict[str, object]]:
            return [
                {**asdict(entry), "icon": search.suggest(entry.name, words.language)}
                for entry in found.entries
            ]

        repeats = [entry.clue or entry.name for entry in found.repeats[:MOST_WORDS]]
        things, left_out = await self._off_the_loop(with_pictures), found.left_out[:MOST_WORDS]
        return json(
            {"name": found.title, "things": things, "repeats": repeats, "left_out": left_out}
        )

    async def _pictures(self, request: Request) -> Response:
        query = request.query_params.get("word", "")[: file.LONGEST["picture"]]
        return json(await asyncio.to_thread(search.search, query, self._box.scene.language))

    async def _download(self, request: Request) -> Response:
        theme = self._theme(request)
        return download(file.write(theme), "application/json", f"{_slug(theme)}.json")

    async def _markers(self, request: Request) -> Response:
        theme, words, paper = self._theme(request), self._words, paper_of(request)
        islands = self._box.settings.islands

        def draw() -> bytes:
            from hopbox.printing import kit_pdf

            return kit_pdf(installed(), islands, words, paper, theme, only=["markers"])

        pdf = await self._off_the_loop(draw)
        return download(pdf, "application/pdf", f"{_slug(theme)}-markers.pdf")

    def _theme(self, request: Request) -> Theme:
        if request.path_params["id"] not in self._box.themes:
            raise HTTPException(404, self._words("page.theme.gone"))
        return self._box.theme(request.path_params["id"])


def _slug(theme: Theme) -> str:
    """Only what is safe in a header and in any file system."""
    plain = unicodedata.normalize("NFKD", theme.name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower())) or "theme"
