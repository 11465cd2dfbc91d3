"""The PIN that every change needs, and the limit on guessing it."""

import math
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response

from hopbox.web.answers import refusal

DIGITS = 6
HEADER = "Hopbox-Pin"
WINDOW_SECONDS = 60
WRONG_FROM_ONE_ADDRESS = 5
WRONG_IN_ALL = 30

Endpoint = Callable[[Request], Awaitable[Response]]


class Lock:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.pin = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque()
        # The limit on all addresses together spares these, or a class could lock its teacher out.
        self._known: set[str] = set()

    def protect(self, endpoint: Endpoint) -> Endpoint:
        async def protected(request: Request) -> Response:
            address = request.client.host if request.client else ""
            return self.refuse(address, request.headers.get(HEADER, "")) or await endpoint(request)

        return protected

    def refuse(self, address: str, pin: str) -> Response | None:
        """None lets the request in. While waiting even the right PIN fails, or guesses go on."""
        if not pin:
            return refusal(401, "pin", f"Send the PIN on the box's display as a {HEADER} header.")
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
