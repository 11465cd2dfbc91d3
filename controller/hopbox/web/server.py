"""An HTTP server on the daemon's own loop, which sleeps when nobody asks for anything."""

import asyncio
import errno
import logging
import socket

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from hopbox.errors import HopboxError

# A browser opens up to six at once, so this is room for a whole class arriving together.
MOST_CONNECTIONS = 400
MOST_FROM_ONE_ADDRESS = 100
HEAD_SECONDS = 20.0  # to send a request's headers
STALL_SECONDS = 30  # to take any of what was sent
SEND_BUFFER_BYTES = 64 * 1024  # what the kernel holds for a screen that has stopped reading


class _Connection(H11Protocol):
    """uvicorn counts only requests, and waits for ever for one that is never finished."""

    sender = ""
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.sender = self.client[0] if self.client else ""
        same = sum(
            isinstance(other, _Connection) and other.sender == self.sender
            for other in self.connections
        )
        if len(self.connections) > MOST_CONNECTIONS or same > MOST_FROM_ONE_ADDRESS:
            transport.abort()
        else:
            self._expect_a_request()

    def on_response_complete(self) -> None:
        self._expect_a_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def _expect_a_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(HEAD_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


class Server:
    """Serves `app`. `uvicorn.Server` would take over the signals and wake ten times a second."""

    def __init__(self, app: ASGIApp, address: str, port: int) -> None:
        self.address = address
        self.port = port  # once started, the real one if this was 0
        self._state = ServerState()
        self._listener: asyncio.Server | None = None
        self._config = uvicorn.Config(
            app,
            http=_Connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            log_level=logging.ERROR,  # a stranger's malformed requests must not fill the journal
            access_log=False,
            proxy_headers=False,  # else a guesser could name a new address for each PIN
        )

    async def start(self) -> None:
        listening = self._listen()
        self.port = listening.getsockname()[1]
        self._listener = await asyncio.get_running_loop().create_server(
            lambda: _Connection(self._config, self._state, {}), sock=listening
        )

    async def stop(self) -> None:
        if self._listener is None:
            return
        listener, self._listener = self._listener, None
        listener.close()
        # A scene stream never ends by itself, and a stalled one would not even flush.
        for connection in list(self._state.connections):
            connection.transport.abort()
        if self._state.tasks:
            _, late = await asyncio.wait(self._state.tasks, timeout=1)
            for task in late:
                task.cancel()

    def _listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.address else socket.AF_INET
        try:
            listening = socket.create_server((self.address, self.port), family=family)
        except (OSError, OverflowError, TypeError) as error:
            raise HopboxError(self._explain(error)) from error
        # Accepted connections inherit these. Without the first, an answer written in two parts
        # waits 40 ms for an acknowledgement.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALL_SECONDS * 1000)
        return listening

    def _explain(self, error: Exception) -> str:
        another = "choose another port (--port for `hopbox sim`, else pages.port in the settings)"
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            return f"port {self.port} is taken: stop the program that uses it, or {another}"
        if code == errno.EACCES or isinstance(error, OverflowError):
            return f"port {self.port} is not allowed: {another}, from 1024 to 65535"
        return (
            f"cannot listen on {self.address!r}: set pages.address to an address of this box,"
            ' or to "0.0.0.0" for all of them'
        )
