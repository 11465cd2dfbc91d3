"""The link to the die, put on a port and on the loop's clock."""

import asyncio
import os
from collections.abc import Callable

from hopbox.devices.die import settings as box_settings
from hopbox.devices.die.link import GaveUp, Link, Rolled, Shaken
from hopbox.devices.die.ports import Port, Ports, SerialPorts
from hopbox.devices.die.search import Search

LOOK = 0.5
SLEEPING_LOOK = 20.0


class Connection:
    """Use it from the loop only. Callbacks come on the loop, never from inside a call."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        settings: box_settings.Die,
        on_shake: Callable[[int, int], None],
        on_link: Callable[[bool], None],
        ports: Ports | None = None,
    ) -> None:
        self._loop = loop
        self._on_shake = on_shake
        self._on_link = on_link
        self._search = Search(ports or SerialPorts(loop, settings))
        self._link = Link(os.urandom(4).hex())
        self._running = False
        self._reported = False
        self._name = ""
        self._port: Port | None = None
        self._busy = False  # A port is being opened or closed, off the loop.
        self._timer: asyncio.TimerHandle | None = None
        self._roll: asyncio.Future[int | None] | None = None

    @property
    def connected(self) -> bool:
        return self._link.connected

    def start(self) -> None:
        self._running = True
        self._look()

    def close(self) -> None:
        self._running = False
        self._set_timer(None, self._look)
        port, self._port = self._port, None
        if port is not None:
            port.stop_listening()
            port.close()
        self._link.closed()
        self._link.events()
        self._end_roll(None)

    async def roll(self) -> int | None:
        """The die's face. None at once if it is absent, and within 0.8 s if it is silent."""
        if not self._link.roll(self._loop.time()):
            self._pump()
            return None
        roll: asyncio.Future[int | None] = self._loop.create_future()
        self._roll = roll
        self._pump()
        return await roll

    def arm(self, token: int | None) -> None:
        """Let one shake roll, reported with this token. A roll disarms; a repeat costs nothing."""
        self._link.arm(token)
        self._pump()

    def show(self, face: int) -> None:
        """End the tumble on the face that counted, whichever die gave it."""
        self._link.show(face)
        self._pump()

    def rest(self, asleep: bool) -> None:
        woken = self._link.asleep and not asleep
        self._link.rest(asleep)
        self._pump()
        if woken:
            self._look()

    def _look(self) -> None:
        if not self._running or self._busy or self._port is not None:
            return
        self._set_timer(None, self._look)
        self._busy = True
        now, retry = self._loop.time(), not self._link.asleep
        job = self._loop.run_in_executor(None, self._search.open_next, now, retry)
        job.add_done_callback(self._found)

    def _found(self, job: "asyncio.Future[tuple[str, Port] | None]") -> None:
        self._look_later()
        if (found := job.result()) is None:
            return
        name, port = found
        if not self._running:
            port.close()
            return
        self._name, self._port = name, port
        port.listen(self._receive)
        self._link.opened()
        self._pump()

    def _look_later(self) -> None:
        self._busy = False
        if self._running:
            pause = SLEEPING_LOOK if self._link.asleep else LOOK
            self._set_timer(self._loop.time() + pause, self._look)

    def _receive(self, data: bytes) -> None:
        if data:
            self._link.receive(data, self._loop.time())
        else:
            self._link.closed()
            self._drop_port()
        self._pump()

    def _drop_port(self) -> None:
        port, self._port = self._port, None
        if port is not None:
            port.stop_listening()
            self._set_timer(None, self._look)
            self._busy = True
            job = self._loop.run_in_executor(None, port.close)
            job.add_done_callback(lambda _: self._look_later())

    def _tick(self, due: float) -> None:
        now = max(self._loop.time(), due)  # A timer may fire a clock tick early.
        self._link.tick(now)
        self._pump(now)

    def _pump(self, now: float | None = None) -> None:
        """Carry out whatever the link now wants."""
        if not self._running:
            return
        link = self._link
        now = self._loop.time() if now is None else now
        if link.connected != self._reported:
            self._reported = link.connected
            self._loop.call_soon(self._on_link, link.connected)
            if link.connected:
                self._search.answered(self._name)
        for event in link.events():
            match event:
                case Rolled(face):
                    self._end_roll(face)
                case Shaken(token, face):
                    self._loop.call_soon(self._on_shake, token, face)
                case GaveUp(why):
                    self._search.failed(self._name, now, why)
                    self._drop_port()
        if self._port is not None and (line := link.to_send(now)):
            self._port.write(line)
        if (due := link.due) is not None:
            self._set_timer(due, lambda: self._tick(due))

    def _end_roll(self, face: int | None) -> None:
        roll, self._roll = self._roll, None
        if roll is not None and not roll.done():
            roll.set_result(face)

    def _set_timer(self, when: float | None, action: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None if when is None else self._loop.call_at(when, action)
