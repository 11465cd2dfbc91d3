"""An HTTP server on the daemon's own loop, which sleeps when nobody asks for anything."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, cast

import uvicorn
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from hopbox.common.errors import HopboxError

# A browser opens up to six at once, so this is room for a whole class arriving together.
MOST_CONNECTIONS = 400
MOST_FROM_ONE_ADDRESS = 100
HEAD_SECONDS = 20.0  # to send a request's headers
STALL_SECONDS = 30  # to take any of what was sent
SEND_BUFFER_BYTES = 64 * 1024  # what the kernel holds for a screen that has stopped reading


class _Connection(asyncio.Protocol):
    """Stands between a socket and the protocol that speaks HTTP on it, to keep the limits.

    uvicorn counts only requests, and waits for ever for one that is never finished.
    """

    server: "Server"

    def __init__(self, **for_uvicorn: Any) -> None:
        self._http = _http_protocol()(**for_uvicorn)
        self._deadline: asyncio.TimerHandle | None = None
        self._requests = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._http.connection_made(self.transport)
        self.peer = tuple(transport.get_extra_info("peername") or ("", 0))[:2]
        if self.server.admit(self):
            self.count_requests(0)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.server.connections.discard(self)
        self.count_requests(0)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def count_requests(self, change: int) -> None:
        """Whenever none is being answered, the next has `HEAD_SECONDS` to arrive."""
        self._requests += change
        if self._deadline:
            self._deadline.cancel()
        if not self._requests and self in self.server.connections:
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(HEAD_SECONDS, self.transport.close)


@cache
def _http_protocol() -> Callable[..., asyncio.Protocol]:
    """The class that uvicorn uses for its setting `http="h11"`."""
    config = uvicorn.Config(Response(), http="h11", ws="none", log_config=None)
    config.load()
    return config.http_protocol_class


class _Uvicorn(uvicorn.Server):
    """It leaves the signals to the daemon, and does not wake ten times a second."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.running, self.told_to_stop = asyncio.Event(), asyncio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def main_loop(self) -> None:
        self.running.set()
        await self.told_to_stop.wait()


class Server:
    def __init__(self, app: ASGIApp, address: str, port: int) -> None:
        self.address = address
        self.port = port  # once started, the real one if this was 0
        self.connections: set[_Connection] = set()
        self._app = app
        self._answering: set[asyncio.Task[object]] = set()
        self._serving: tuple[_Uvicorn, asyncio.Task[None]] | None = None

        class Connection(_Connection):
            server = self

        self._config = uvicorn.Config(
            self._answer,
            http=Connection,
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
        server = _Uvicorn(self._config)
        serving = asyncio.create_task(server.serve([listening]))
        serving.add_done_callback(lambda _: server.running.set())
        self._serving = server, serving
        await server.running.wait()
        if serving.done():
            serving.result()  # raises what kept it from starting

    async def stop(self) -> None:
        if self._serving is None:
            return
        (server, serving), self._serving = self._serving, None
        server.told_to_stop.set()
        # A scene stream never ends by itself, and a stalled one would not even flush.
        for connection in list(self.connections):
            connection.transport.abort()
        if self._answering:
            _, late = await asyncio.wait(self._answering, timeout=1)
            for task in late:
                task.cancel()
        await serving

    def admit(self, new: _Connection) -> bool:
        same = sum(other.peer[0] == new.peer[0] for other in self.connections)
        full = len(self.connections) >= MOST_CONNECTIONS or same >= MOST_FROM_ONE_ADDRESS
        if full or self._serving is None:
            return False
        self.connections.add(new)
        return True

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer = tuple(scope["client"] or ())
        connection = next((one for one in self.connections if one.peer == peer), None)
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        if connection:  # The browser may have hung up already.
            connection.count_requests(+1)
        try:
            await self._app(scope, receive, send)
        except asyncio.CancelledError:
            if self._serving is not None:  # uvicorn would print a traceback for what `stop` ends.
                raise
        finally:
            if connection:
                connection.count_requests(-1)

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
