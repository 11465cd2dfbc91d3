"""What a page loads before it can draw: its files, words, pictures and fonts. All are open."""

import asyncio
import gettext
from functools import cache
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from hopbox import words
from hopbox.common import colour_pictures
from hopbox.common.icons import every_code
from hopbox.floor.places import ISLAND_COLOURS
from hopbox.games import installed
from hopbox.people.animals import LOOKS
from hopbox.render import pictures
from hopbox.web.server.answers import json, refusal

WEB = Path(__file__).parents[1]
PACKAGE = WEB.parent
# What /static/ serves. The phone's page is /agent, after the Travel Agent who holds the phone.
STATIC = {"agent": WEB / "phone"} | {
    name: WEB / name for name in ("screen", "sim", "shared", "vendor")
}
A_DAY = "max-age=86400"
NOT_FOR_PAGES = ("say.", "tell.", "lesson.", "oled.", "kit.", "sheet.", "roster.")


def routes() -> list[BaseRoute]:
    games = {web.parent.name.replace("_", "-"): web for web in sorted(PACKAGE.glob("games/*/web"))}
    devices = {web.parent.name: web for web in sorted(PACKAGE.glob("devices/*/web"))}
    views = {"games": games, "devices": devices}
    files = {
        kind: {name: sorted(path.name for path in web.iterdir()) for name, web in folders.items()}
        for kind, folders in views.items()
    }

    async def list_views(request: Request) -> Response:
        return json(files)

    static: list[BaseRoute] = [
        Mount(f"/{kind}/{name}", StaticFiles(directory=web))
        for kind, folders in views.items()
        for name, web in folders.items()
    ]
    static += [Mount(f"/{name}", StaticFiles(directory=web)) for name, web in STATIC.items()]
    static.append(Route("/pictures/{name}.svg", _colour_picture))
    return [
        Route("/api/views", list_views),
        Route("/api/words", _words),
        Route("/api/pictures", _pictures),
        Route("/fonts/icons.json", _icons),
        _font("icons", pictures.icon_font()),
        _font("drawn", pictures.drawn_font()),
        _font("text", pictures.text_font()),
        _font("bold", pictures.text_font(bold=True)),
        Mount("/static", routes=static),
    ]


def file(path: str, source: Path, kind: str = "text/html", caching: str = "no-cache") -> Route:
    async def send(request: Request) -> Response:
        return FileResponse(source, media_type=kind, headers={"Cache-Control": caching})

    return Route(path, send)


def _font(name: str, source: Path) -> Route:
    return file(f"/fonts/{name}.ttf", source, "font/ttf", A_DAY)


async def _icons(request: Request) -> Response:
    table = await asyncio.to_thread(_icon_table)
    return Response(table, media_type="application/json", headers={"Cache-Control": A_DAY})


@cache
def _icon_table() -> bytes:
    return msgspec.json.encode({name: chr(code) for name, code in every_code().items()})


async def _colour_picture(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in colour_pictures.names():
        return refusal(404, "not-found", "There is no colour picture of that name.")
    picture = colour_pictures.svg(name)
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": A_DAY})


async def _pictures(request: Request) -> Response:
    games = installed()
    own = [part.FOR_PAGES for game in games.values() if (part := game.part("pictures"))]
    return json(
        {
            **{name: chars for table in own for name, chars in table.items()},
            "animals": {name: icon.char for name, icon in pictures.ANIMALS.items()},
            "looks": {
                name: {"glyph": look.icon.char, "colour": look.colour}
                for name, look in LOOKS.items()
            },
            "in_colour": sorted(colour_pictures.names()),
            "island_colours": ISLAND_COLOURS,
            "presets": {preset.name: preset.icon.char for preset, _ in games.presets},
            "airport": pictures.AIRPORT.char,
            "trophy": pictures.TROPHY.char,
            "hourglass": pictures.HOURGLASS.char,
        }
    )


async def _words(request: Request) -> Response:
    language = request.query_params.get("language", words.ENGLISH)
    if language not in words.languages():
        error = f"The box has these languages: {', '.join(words.languages())}."
        return refusal(404, "not-found", error)
    return Response(await asyncio.to_thread(_catalogue, language), media_type="application/json")


@cache
def _catalogue(language: str) -> bytes:
    """The words over their English fallback, and the plural form for each count under 200."""
    found: dict[str, str | list[str]] = {}
    for code in dict.fromkeys((words.ENGLISH, language)):
        catalogue = words.read(code)
        for entry in catalogue.translated_entries():
            if not entry.msgid.startswith(NOT_FOR_PAGES):
                forms = [text for _, text in sorted(entry.msgstr_plural.items())]
                found[entry.msgid] = forms or entry.msgstr.partition("\n")[0]
    form = gettext.c2py(words.plural_rule(catalogue))
    plurals = [form(count) for count in range(200)]
    names = {code: words.Words(code)("language") for code in words.languages()}
    return msgspec.json.encode(
        {"language": language, "languages": names, "words": found, "plurals": plurals}
    )
