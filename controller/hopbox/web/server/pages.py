"""The big screen and the Travel Agent's page, with the routes that serve them."""

from msgspec import Struct
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from hopbox.web.server import assets
from hopbox.web.server.access import Access
from hopbox.web.server.address import is_loopback, reachable_name
from hopbox.web.server.agent import Agent
from hopbox.web.server.box import Box
from hopbox.web.server.feed import Feed
from hopbox.web.server.guard import HANDLERS, Guard
from hopbox.web.server.pin import Lock
from hopbox.web.server.sign_ins import SignIns


class Invitation(Struct, frozen=True):
    """How a phone joins. The QR code holds `url#pin`: a browser does not send what follows #."""

    url: str
    pin: str


class Pages:
    def __init__(self, box: Box, sign_ins: SignIns | None = None) -> None:
        settings = box.settings.pages
        # Where the server listens. Whoever starts it elsewhere, as `hopbox sim` does, sets these.
        self.address = settings.address
        self.port = settings.port
        self.feed = Feed(box)
        self._hosts = settings.hosts
        self.lock = Lock(sign_ins=sign_ins)
        self.access = Access(box, self.lock)
        self.files: list[BaseRoute] = [
            assets.file("/screen", assets.STATIC["screen"] / "index.html"),
            assets.file("/agent", assets.STATIC["agent"] / "index.html"),
            *assets.routes(),
        ]
        self.routes: list[BaseRoute] = [
            *self.files,
            Route("/api/scenes", self.feed.respond),
            Route("/api/sign-in", self.lock.protect(self.lock.sign_in), methods=["POST"]),
            *Agent(box).routes(self.lock),
            *self.feed.sounds.routes,
        ]

    @property
    def invitation(self) -> Invitation:
        """Looked up afresh, since the network often comes up after the box."""
        return Invitation(f"http://{reachable_name(self.address)}:{self.port}/agent", self.lock.pin)

    def for_display(self) -> tuple[str, str]:
        """The URL and the PIN. The URL is empty if it would lead a phone only to itself."""
        return "" if is_loopback(self.address) else self.invitation.url, self.lock.pin

    def guard(self, app: ASGIApp) -> ASGIApp:
        """Put the checks in front of an app that holds `routes`."""
        if isinstance(app, Starlette):
            for kind, handler in HANDLERS.items():
                app.exception_handlers.setdefault(kind, handler)
        return Guard(app, self._hosts)


def pages_app(pages: Pages) -> ASGIApp:
    return pages.guard(Starlette(routes=network_routes(pages)))


def network_routes(pages: Pages) -> list[BaseRoute]:
    """All that other devices are served, by a real box or a laptop.

    Only the pages' own files are open. Any other route may show or speak a name, so it is put
    behind the PIN here, whether or not its author remembered to.
    """

    async def scenes(request: Request) -> Response:
        return await pages.feed.respond(request, lambda: pages.lock.check(request) is None)

    def locked(route: BaseRoute) -> Route:
        assert isinstance(route, Route), f"{route} cannot be put behind the PIN"
        endpoint = scenes if route.path == "/api/scenes" else route.endpoint
        return Route(route.path, pages.lock.protect(endpoint), methods=route.methods)

    return [
        Route("/", front_door),
        *pages.access.routes,
        *(route if route in pages.files else locked(route) for route in pages.routes),
    ]


async def front_door(request: Request) -> Response:
    return RedirectResponse("/agent")
