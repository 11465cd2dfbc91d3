"""Does the slow work, one job and one program at a time, so that memory stays within bounds."""

import itertools
import logging
import subprocess
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from enum import IntEnum
from typing import Protocol, TypeVar, cast

from hopbox.common.errors import HopboxError

LINGER_SECONDS = 20.0  # An idle program is kept this long, as names often come one after another.

log = logging.getLogger(__name__)


class Urgency(IntEnum):
    AWAITED = 0
    SOON = 1
    NAME = 2
    MISSED_LINE = 3
    SONG = 4
    CATALOGUE = 5


class Tool(Protocol):
    program: "subprocess.Popen[bytes]"

    def close(self) -> None: ...


T = TypeVar("T", bound=Tool)
Job = Callable[[], None]


class Interrupted(Exception):
    """The box has gone to sleep. The job is done again when it wakes."""


class Worker:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, tuple[Urgency, int, Job]] = {}
        self._order = itertools.count()
        self._tool: tuple[Hashable, Tool] | None = None
        self._thread: threading.Thread | None = None
        self._resting = self._busy = self._cut_short = False
        self._complaint = ""

    def add(self, name: Hashable, urgency: Urgency, job: Job) -> None:
        with self._changed:
            if name not in self._jobs or urgency < self._jobs[name][0]:
                self._jobs[name] = (urgency, next(self._order), job)
                self._wake()

    def ask(self, job: Job) -> Future[None]:
        """For someone who waits: the job goes first, and the future ends when it does."""
        ended: Future[None] = Future()

        def run() -> None:
            try:
                job()
            finally:
                with suppress(InvalidStateError):  # They have stopped waiting.
                    ended.set_result(None)

        self.add(ended, Urgency.AWAITED, run)
        return ended

    def rest(self, resting: bool) -> None:
        with self._changed:
            if resting != self._resting:
                self._resting = resting
                self._cut_short |= resting
                if resting and self._tool is not None:
                    self._tool[1].program.kill()
                self._wake()

    def wait(self, seconds: float | None = None) -> bool:
        """Until all is done. Says whether it is."""
        with self._changed:
            return self._changed.wait_for(lambda: not (self._jobs or self._busy), seconds)

    def close(self) -> None:
        self.rest(True)
        if thread := self._thread:
            thread.join(timeout=5)

    def tool(self, name: Hashable, make: Callable[[], T]) -> T:
        """For a job: the program of that name, in place of any other."""
        if self._tool is None or self._tool[0] != name or self._tool[1].program.poll() is not None:
            self._put_away()
            self._tool = (name, make())
        self.check()
        return cast(T, self._tool[1])

    def check(self) -> None:
        """For a job whose program has died, before it blames the program."""
        with self._changed:
            if self._cut_short:
                raise Interrupted

    def _wake(self) -> None:
        self._changed.notify_all()
        if self._thread is None and self._jobs and not self._resting:
            self._thread = threading.Thread(target=self._run, name="worker", daemon=True)
            self._thread.start()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                linger = LINGER_SECONDS if self._tool else 0
                self._changed.wait_for(lambda: self._jobs or self._resting, linger)
                if self._resting or not self._jobs:
                    self._put_away()
                    self._thread = None
                    return
                name = min(self._jobs, key=lambda name: self._jobs[name][:2])
                entry = self._jobs.pop(name)
                self._busy, self._cut_short = True, False
            try:
                entry[2]()
            except Interrupted:
                with self._changed:
                    self._jobs[name] = entry
            except (HopboxError, OSError) as error:
                if str(error) != self._complaint:
                    log.warning("%s", error)
                self._complaint = str(error)
            except Exception:
                log.exception("A sound could not be made")

    def _put_away(self) -> None:
        tool, self._tool = self._tool, None
        if tool is not None:
            tool[1].close()
