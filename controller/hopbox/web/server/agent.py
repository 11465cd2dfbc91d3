"""The Travel Agent's routes: taps, class lists, past games and their files. Each needs the PIN."""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, TypeVar

import msgspec
from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox.engine.intents import read_tap
from hopbox.engine.results import Result, Tally
from hopbox.games import installed
from hopbox.people.groups import NO_GROUP, Child, Group
from hopbox.people.lists import LIMIT_NAMES
from hopbox.people.names import LONGEST_NAME, number_namesakes
from hopbox.render.labels import known, who_played
from hopbox.web.server.answers import download, json, paper_of, refused_tap, unusable_as_422
from hopbox.web.server.box import Box
from hopbox.web.server.class_list import described, lacking_a_font, read_upload
from hopbox.web.server.own_lists import OwnLists
from hopbox.web.server.pin import Lock
from hopbox.web.server.spreadsheet import results_csv
from hopbox.web.server.themes import Themes
from hopbox.words import Words

LONGEST_TITLE = 60
T = TypeVar("T")
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_NAME)]


class _Names(msgspec.Struct, frozen=True):
    names: Annotated[tuple[Name, ...], msgspec.Meta(max_length=LIMIT_NAMES)] = ()
    class_id: str = ""  # in place of `names`: that group, but for those who are away `today`
    today: str = ""


class Agent:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._one_at_a_time = asyncio.Lock()

    def routes(self, lock: Lock) -> list[BaseRoute]:
        table = (
            ("POST", "/api/tap", self._tap),
            ("POST", "/api/class-list", self._read_list),
            ("GET", "/api/classes", self._classes),
            ("GET", "/api/classes/{id}/no-font", self._no_font),
            ("POST", "/api/passports.pdf", self._blank_passports),
            ("GET", "/api/games", self._games),
            ("GET", "/api/games/{id}/results.csv", self._results),
            ("GET", "/api/games/{id}/passports.pdf", self._passports),
            ("GET", "/api/games/{id}/certificate.pdf", self._certificate),
        )
        every = [*table, *Themes(self._box, self._off_the_loop).table()]
        every += OwnLists(self._box, self._off_the_loop).table("/api")
        return [Route(path, lock.protect(end), methods=[method]) for method, path, end in every]

    @property
    def _words(self) -> Words:
        return Words(self._box.scene.language)

    async def _tap(self, request: Request) -> Response:
        body = await request.body()
        with _bad_json_as_400():
            tap = read_tap(body, installed(), self._box.scene.game)
        if reason := await self._box.tap(tap):
            return refused_tap(reason, self._words)
        return json({"done": True})

    async def _read_list(self, request: Request) -> Response:
        """Only reads. The names are used when they come back, checked, in a tap."""
        data, words = await request.body(), self._words
        return await self._off_the_loop(lambda: read_upload(data, request.query_params, words))

    async def _classes(self, request: Request) -> Response:
        listed = (group for group in self._box.groups.values() if group.id != NO_GROUP)
        return json({"classes": [*map(described, listed)]})

    async def _no_font(self, request: Request) -> Response:
        names = [child.name for child in self._children(request.path_params["id"])]
        return json({"names": await self._off_the_loop(lambda: lacking_a_font(names))})

    def _children(self, group_id: str) -> list[Child]:
        return [*self._box.groups.get(group_id, Group(group_id)).children.values()]

    def _class_name(self, result: Result) -> str:
        return self._box.groups.get(result.class_id, Group(NO_GROUP)).name

    def _file_name(self, result: Result, ending: str) -> str:
        """Such as 2026-03-09-3A-The-Lesson-results.csv."""
        words = self._words
        who = self._class_name(result) or who_played(result, words)
        title = " ".join((result.date, who, known(words, "preset", result.preset)))
        plain = "-".join(re.findall(r"\w[\w-]*", title))
        return f"{plain[:LONGEST_TITLE]}-{ending}"

    async def _games(self, request: Request) -> Response:
        games, words = await self._box.past_games(), self._words
        return json({"games": [_summary(game, words, self._class_name(game)) for game in games]})

    async def _results(self, request: Request) -> Response:
        result, islands, words = await self._game(request), self._box.settings.islands, self._words
        names = tuple(island.name for island in self._box.theme(result.theme).islands)
        islands = replace(islands, names=names)
        table = await self._off_the_loop(lambda: results_csv(result, islands, words))
        return download(table, "text/csv", self._file_name(result, "results.csv"))

    async def _passports(self, request: Request) -> Response:
        result = await self._game(request)
        return await self._print_passports(
            request, result, self._file_name(result, "passports.pdf")
        )

    async def _blank_passports(self, request: Request) -> Response:
        sent = await _body(request, _Names)
        listed = self._children(sent.class_id) if sent.class_id else []
        here = [child for child in listed if not sent.today or child.away != sent.today]
        children: list[str | Child] = [*here, *number_namesakes(sent.names)]
        return await self._print_passports(request, children, "passports.pdf")

    async def _print_passports(
        self, request: Request, hoppers: Result | Sequence[str | Child], name: str
    ) -> Response:
        islands, words, paper = self._box.settings.islands, self._words, paper_of(request)
        theme = self._box.theme(hoppers.theme if isinstance(hoppers, Result) else None)

        def draw() -> bytes:
            from hopbox.printing import passports_pdf

            return passports_pdf(hoppers, islands, words, paper, theme)

        return download(await self._off_the_loop(draw), "application/pdf", name)

    async def _certificate(self, request: Request) -> Response:
        result, words, paper = await self._game(request), self._words, paper_of(request)
        islands, theme = self._box.settings.islands, self._box.theme(result.theme)

        def draw() -> bytes:
            from hopbox.printing import certificate_pdf

            return certificate_pdf(installed(), result, islands, words, paper, theme)

        pdf = await self._off_the_loop(draw)
        return download(pdf, "application/pdf", self._file_name(result, "certificate.pdf"))

    async def _game(self, request: Request) -> Result:
        number = request.path_params["id"]
        # A longer number would not fit the store's integers.
        is_id = number.isdecimal() and len(number) <= 18
        if is_id and (result := await self._box.past_game(int(number))):
            return result
        raise HTTPException(404, self._words("page.past.gone"))

    async def _off_the_loop(self, work: Callable[[], T]) -> T:
        """Several such threads at once would leave the game too little of the interpreter."""
        async with self._one_at_a_time:
            with unusable_as_422():
                return await asyncio.to_thread(work)


async def _body(request: Request, shape: type[T]) -> T:
    with _bad_json_as_400():
        return msgspec.json.decode(await request.body(), type=shape)


@contextmanager
def _bad_json_as_400() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The request's JSON is not as expected: {error}") from None


def _hard(tally: Tally) -> dict[str, object]:
    known = [right for right in tally.right if right is not None]
    return {
        "question": tally.question,
        "answer": tally.answer,
        "right": sum(known),
        "of": len(known),
    }


def _summary(result: Result, words: Words, class_name: str) -> dict[str, object]:
    """Without the rows: 200 games of 500 would be megabytes."""
    has_content = {
        "results.csv": bool(result.rows),
        "passports.pdf": any(row.stamps for row in result.rows),
        "certificate.pdf": result.finished,
    }
    return {
        "id": result.id,
        "game": result.game,
        "preset": result.preset,
        "class_name": class_name,
        "date": result.date,
        "finished": result.finished,
        "seconds": result.seconds,
        "players": len(result.names),
        "teams": sum(bool(row.members) for row in result.rows),
        "who": who_played(result, words),
        "on_paper": not result.rows,
        "winners": [words.player(row.name, row.own_name) for row in result.rows if row.won],
        "hard": [_hard(tally) for tally in result.tallies if tally.hard],
        "files": [name for name, worth_it in has_content.items() if worth_it],
    }
