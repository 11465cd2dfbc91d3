"""Keeps the mixer running on whichever speaker is plugged in."""

import subprocess
import threading
from asyncio import AbstractEventLoop
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Protocol

import msgspec

from hopbox.audio import orders, programs
from hopbox.common.alarm import Alarm
from hopbox.devices.sound import cards

LOOK_SECONDS = 2.0
LONGEST_WAIT_SECONDS = 120.0  # between tries at a card that will not play, such as idle HDMI

_REPORTS = msgspec.json.Decoder(orders.AnyReport)


def silent(card: cards.Card | None, why: str) -> str:
    where = f" on {card.alsa_device}" if card else ""
    fix = "Plug one in, or set voice.card to a name from `aplay -l`."
    return f"No speaker plays{where} ({why}). {fix}"


class Link:
    """The box's end of one run of the mixer. Nothing here blocks.

    `heard` gets each report on another thread, and last of all why the mixer ended.
    """

    def __init__(self, card: cards.Card, heard: Callable[[orders.AnyReport | str], None]) -> None:
        self._card = card
        self._heard = heard
        self._orders: SimpleQueue[orders.Order | None] = SimpleQueue()
        self._program: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="mixer", daemon=True)
        self._thread.start()

    def send(self, order: orders.Order) -> None:
        self._orders.put(order)

    def close(self) -> None:
        self._closed = True
        if self._program is not None:
            self._program.kill()

    def wait(self) -> None:
        """After `close`, until nothing of it is left."""
        self._thread.join(timeout=5)

    def _run(self) -> None:
        cards.turn_up(self._card)
        try:
            program = programs.start("mixer", env={"AUDIODEV": self._card.alsa_device})
        except OSError as error:
            self._heard(str(error))
            return
        self._program = program
        threading.Thread(target=self._write, args=(program,), name="orders", daemon=True).start()
        assert program.stdout
        why = ""
        for line in () if self._closed else program.stdout:
            try:
                self._heard(_REPORTS.decode(line))
            except ValueError:
                why = line.decode(errors="replace").strip()
        self._orders.put(None)
        programs.stop(program)
        self._heard(why or "it stopped")

    def _write(self, program: "subprocess.Popen[bytes]") -> None:
        assert program.stdin
        with suppress(OSError, ValueError):  # It has ended, and `_run` says so.
            while (order := self._orders.get()) is not None:
                program.stdin.write(msgspec.json.encode(order) + b"\n")
                program.stdin.flush()


class Listener(Protocol):
    def connected(self) -> None:
        """A new mixer takes orders, and knows none of the earlier ones."""

    def heard(self, report: orders.AnyReport) -> None: ...

    def lost(self, why: str) -> None: ...


class Output:
    def __init__(
        self, loop: AbstractEventLoop, find: Callable[[], cards.Card | None], listener: Listener
    ) -> None:
        self._loop = loop
        self._find = find
        self._listener = listener
        self._timer = Alarm(loop)
        self._link: Link | None = None
        self._card: cards.Card | None = None
        self._on = False
        self._wait, self._next_try = LOOK_SECONDS, 0.0

    @property
    def connected(self) -> bool:
        return self._link is not None

    def send(self, order: orders.Order) -> None:
        if self._link is not None:
            self._link.send(order)

    def switch(self, on: bool) -> None:
        """When it is off, no program, thread or timer is left."""
        if on == self._on:
            return
        self._on = on
        if on:
            self._card = None
            self._look()
        else:
            self._timer.cancel()
            self._disconnect()

    def give_up(self, why: str) -> None:
        """On this run of the mixer. Another is tried later."""
        self._disconnect()
        self._next_try = self._loop.time() + self._wait
        self._wait = min(2 * self._wait, LONGEST_WAIT_SECONDS)
        self._listener.lost(silent(self._card, why))

    def close(self) -> None:
        link = self._link
        self.switch(False)
        if link is not None:
            link.wait()

    def _look(self, _at: float = 0.0) -> None:
        self._timer.set(self._loop.time() + LOOK_SECONDS, self._look)
        card = self._find()
        if card is None or card != self._card:
            self._disconnect()
            self._card, self._wait, self._next_try = card, LOOK_SECONDS, 0.0
        if card is None:
            self._listener.lost(silent(None, "there is no such sound card"))
        elif self._link is None and self._loop.time() >= self._next_try:
            self._connect(card)

    def _connect(self, card: cards.Card) -> None:
        def deliver(report: orders.AnyReport | str) -> None:
            if self._link is not link:
                return
            if isinstance(report, str):
                self.give_up(report)
                return
            if isinstance(report, orders.Said):
                self._wait = LOOK_SECONDS
            self._listener.heard(report)

        def heard(report: orders.AnyReport | str) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(deliver, report)

        link = self._link = Link(card, heard)
        self._listener.connected()

    def _disconnect(self) -> None:
        link, self._link = self._link, None
        if link is not None:
            link.close()
