"""The PIN, the limit on guessing it, and staying signed in."""

import asyncio
import math
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response

from hopbox.web.server.answers import json, refusal
from hopbox.web.server.sign_ins import TOKEN_LENGTH, SignIns

DIGITS = 6
HEADER = "Hopbox-Pin"  # holds the PIN, or the token of a sign-in
COOKIE = "hopbox"  # the token again, for an event stream, which a page cannot give a header
COOKIE_SECONDS = 400 * 86400  # the longest that a browser allows
WINDOW_SECONDS = 60
WRONG_FROM_ONE_ADDRESS = 5
WRONG_IN_ALL = 30

Endpoint = Callable[[Request], Awaitable[Response]]


class Lock:
    def __init__(
        self, clock: Callable[[], float] = time.monotonic, sign_ins: SignIns | None = None
    ) -> None:
        self.pin = _new_pin()
        self._sign_ins = sign_ins or SignIns()
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque()
        # The limit on all addresses together spares these, or a class could lock its teacher out.
        self._known: set[str] = set()

    def protect(self, endpoint: Endpoint) -> Endpoint:
        async def protected(request: Request) -> Response:
            return self.check(request) or await endpoint(request)

        return protected

    def check(self, request: Request) -> Response | None:
        """None if the request is signed in, or else its refusal. A stream may ask at each event."""
        address = request.client.host if request.client else ""
        cookie = request.cookies.get(COOKIE, "") if request.method in ("GET", "HEAD") else ""
        return self.refuse(address, request.headers.get(HEADER) or cookie)

    async def sign_in(self, request: Request) -> Response:
        """Serve it behind `protect`. A phone that is signed in already keeps its token."""
        token = request.headers[HEADER]
        if len(token) == TOKEN_LENGTH:
            await asyncio.to_thread(self._sign_ins.renew, token)
        else:
            token = await asyncio.to_thread(self._sign_ins.add)
        answer = json({"token": token})
        answer.set_cookie(COOKIE, token, COOKIE_SECONDS, httponly=True, samesite="strict")
        return answer

    async def sign_out_all(self) -> None:
        """The PIN changes too, or whoever remembers it could sign in again."""
        self.pin = _new_pin()
        self._known.clear()
        await asyncio.to_thread(self._sign_ins.clear)

    def refuse(self, address: str, pin: str) -> Response | None:
        """None lets the request in. While waiting even the right PIN fails, or guesses go on."""
        if not pin:
            return refusal(401, "pin", f"Send the PIN on the box's display as a {HEADER} header.")
        if len(pin) == TOKEN_LENGTH:  # It cannot be guessed, so no limit applies to it.
            signed_out = refusal(401, "pin", "This phone has been signed out. Send the PIN.")
            return None if pin in self._sign_ins else signed_out
        if seconds := self._wait(address):
            error = f"Too many wrong PINs. Try again in {seconds} s."
            return refusal(429, "wait", error, {"Retry-After": str(seconds)})
        if secrets.compare_digest(pin.encode(), self.pin.encode()):
            self._known.add(address)
            return None
        self._wrong.append((self._clock(), address))
        return refusal(401, "pin", "That is not the PIN. It changes each time the box starts.")

    def _wait(self, address: str) -> int:
        now = self._clock()
        while self._wrong and self._wrong[0][0] + WINDOW_SECONDS <= now:
            self._wrong.popleft()
        own = [at for at, sender in self._wrong if sender == address]
        if len(own) >= WRONG_FROM_ONE_ADDRESS:
            return math.ceil(own[0] + WINDOW_SECONDS - now)
        if len(self._wrong) >= WRONG_IN_ALL and address not in self._known:
            return math.ceil(self._wrong[-WRONG_IN_ALL][0] + WINDOW_SECONDS - now)
        return 0


def _new_pin() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
