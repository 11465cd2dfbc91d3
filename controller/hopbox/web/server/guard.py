"""What every request passes first: whose page sent it, how big it is, and the safety headers."""

import asyncio
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hopbox.people.lists import LIMIT_BYTES
from hopbox.store import backup
from hopbox.web.server.answers import refusal
from hopbox.web.server.open_wifi import OpenWifi

BODY_BYTES = LIMIT_BYTES  # a class list is the biggest thing that the box is sent, but for a backup
BODY_SECONDS = 30.0
BACKUP_PATH = "/api/backup"
BACKUP_SECONDS = 300.0

HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
REASONS = {404: "not-found", 405: "wrong-method", 408: "too-slow", 413: "too-big", 422: "unusable"}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._open_wifi = OpenWifi()
        own = socket.gethostname().partition(".")[0]
        names = ("localhost", "127.0.0.1", "::1", own, f"{own}.local")
        self._hosts = {name.lower() for name in names} | {_name(host) for host in hosts} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                # Names must not stay in a shared computer's cache, nor old code after an update.
                is_data = scope["path"].startswith("/api/")
                headers.setdefault("cache-control", "no-store" if is_data else "no-cache")
            await send(message)

        app = await self._refuse_open_wifi(scope) or self._refuse(scope) or self._app
        return await app(scope, _limited(receive, *_limits(scope)), send_safely)

    async def _refuse_open_wifi(self, scope: Scope) -> Response | None:
        ends = (end[0] for end in (scope.get("client"), scope.get("server")) if end)
        if not await self._open_wifi.reaches(*ends):
            return None
        return refusal(
            403,
            "open-wifi",
            "This Wi-Fi has no password, so anyone nearby could read these pages."
            " Use one that has, such as the box's own: choose Phone and TV in its menu.",
        )

    def _refuse(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        # Another site can point its own name at the box, and would then count as the same origin.
        arrived_at = (scope.get("server") or (None,))[0]
        if _name(host) not in (*self._hosts, arrived_at):
            return refusal(
                403,
                "host",
                "The box does not go by that name. Use the address on its display,"
                " or add the name to pages.hosts in the settings.",
            )
        origin = headers.get("origin")
        if origin is not None and origin.lower() != f"http://{host.lower()}":
            return refusal(403, "origin", "Another site's page may not use the box.")
        length = headers.get("content-length", "")
        most, _ = _limits(scope)
        if length.isdecimal() and int(length) > most:
            return refusal(413, "too-big", _too_big(most))
        return None


async def explain(request: Request, error: Exception) -> Response:
    """Starlette's own refusals, in the shape of ours."""
    if isinstance(error, HTTPException):
        reason = REASONS.get(error.status_code, "malformed")
        return refusal(error.status_code, reason, error.detail, error.headers)
    return refusal(400, "malformed", "The request was cut off.")


HANDLERS = {HTTPException: explain, ClientDisconnect: explain}


def _name(host: str) -> str:
    """`Box.local.:8080` is `box.local`."""
    try:
        return (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _limits(scope: Scope) -> tuple[int, float]:
    """A body's bytes and seconds."""
    if scope["path"] == BACKUP_PATH:
        return backup.LIMIT_BYTES, BACKUP_SECONDS
    return BODY_BYTES, BODY_SECONDS


def _too_big(most: int) -> str:
    return f"The request is over {most // 2**20} MB."


def _limited(receive: Receive, most: int, seconds: float) -> Receive:
    """A body may come in chunks with no stated length, or drip in for ever."""
    deadline = asyncio.get_running_loop().time() + seconds
    size = 0
    whole = False

    async def receive_within_limits() -> Message:
        nonlocal size, whole
        if whole:
            return await receive()
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise HTTPException(408, "The request took too long to arrive.") from None
        size += len(message.get("body", b""))
        if size > most:
            raise HTTPException(413, _too_big(most))
        whole = not message.get("more_body", False)
        return message

    return receive_within_limits
