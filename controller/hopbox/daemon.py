"""Wires the parts together: one loop, one queue of inputs, and the disk on a thread of its own.

Each input is worked out, then saved, and only then shown.
"""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from typing import Any, TypeVar

from hopbox.devices import supervisor
from hopbox.devices.backend import Factory
from hopbox.devices.buttons import Buttons
from hopbox.devices.buzzer import Buzzer
from hopbox.devices.die import Die
from hopbox.devices.display import Display
from hopbox.devices.hourglass import Hourglass
from hopbox.devices.markers import Markers
from hopbox.devices.voice import Voice
from hopbox.games import installed
from hopbox.play import messages, react, view
from hopbox.play.intents import Tap
from hopbox.play.messages import Change, FaultChanged, Input, Press, Tick
from hopbox.play.state import State
from hopbox.results import Result
from hopbox.scene import Fault
from hopbox.settings import Settings
from hopbox.stage import Stage
from hopbox.store import Restored, Store
from hopbox.words import languages

MOST_WAITING_TAPS = 100
CATCH_UP_SECONDS = 5.0
_JUST_AFTER = 0.001  # a tick comes this long after it is due, so that rounding cannot undercut it

log = logging.getLogger(__name__)  # `hopbox doctor` reads the die's and the faults' lines back

T = TypeVar("T")
_Reply = asyncio.Future[str | None]


class Daemon:
    """The same on a Pi and in the virtual box: only `pins`, `display` and the die's port differ."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        settings: Settings,
        store: Store,
        pins: Factory,
        display: Display,
        *,
        voice: Voice | None = None,
        chance: Random | None = None,
    ) -> None:
        self.settings = settings
        self._loop = loop
        self._store = store
        self._disk = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._chance = chance or Random()
        self._inputs: asyncio.Queue[tuple[Input, float, _Reply | None]] = asyncio.Queue()
        self._watchers: list[Callable[[], None]] = []
        self._store_faults: set[Fault] = set()
        self._tick: asyncio.TimerHandle | None = None
        self._catching_up: asyncio.Task[None] | None = None

        self.display = display
        self.markers = Markers(loop, pins, settings.pins)
        self._buttons = Buttons(loop, pins, settings.pins, settings.panel, self._press, self._stuck)
        self._hourglass = Hourglass(loop, pins, settings.pins.hourglass, settings.panel, self._flip)
        self.die = Die(loop, settings.die, self._shaken, self._die_linked)
        buzzer = Buzzer(loop, pins, settings.pins.buzzer)
        self._stage = Stage(loop, self.markers, display, buzzer, voice, self._call_ended)

        self._state = react.start(
            settings,
            store.load(),
            loop.time(),
            games=installed(),
            boot=os.urandom(4).hex(),
            languages=languages(),
            held=self._buttons.held_at_start,
        )
        self._show(None)
        self._check_store()
        if any(part.faults for part in (self.markers, self._buttons, self._hourglass, buzzer)):
            self.submit(FaultChanged(Fault("pin"), present=True))
        self._worker = loop.create_task(self._work())

    def submit(self, given: Input, at: float | None = None) -> None:
        self._inputs.put_nowait((given, self._loop.time() if at is None else at, None))

    async def tap(self, tap: Tap) -> str | None:
        """Why it was refused, or None once it is done and saved."""
        if self._inputs.qsize() >= MOST_WAITING_TAPS:
            return "busy"
        reply: _Reply = self._loop.create_future()
        self._inputs.put_nowait((tap, self._loop.time(), reply))
        return await asyncio.shield(reply)

    async def settled(self) -> None:
        await self._inputs.join()

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        self._watchers.append(callback)
        return lambda: self._watchers.remove(callback)

    def invite(self, invitation: Callable[[], tuple[str, str] | None]) -> None:
        """Where the OLED gets the pages' address and PIN, which no Scene may hold."""
        self._stage.invitation = invitation
        self._stage.show(self.scene)

    def report(self) -> dict[str, Any]:
        return view.report(self._state, self._loop.time())

    @property
    def class_list(self) -> tuple[str, ...]:
        return self._state.preferences.class_list

    @property
    def pages_on(self) -> bool:
        return self._state.pages_on

    async def past_games(self, limit: int = 200) -> list[Result]:
        return await self._look_up(lambda: self._store.results(limit)) or []

    async def past_game(self, id: int) -> Result | None:
        return await self._look_up(lambda: self._store.result(id))

    def close(self) -> None:
        for pending in (self._worker, self._catching_up, self._tick):
            if pending is not None:
                pending.cancel()
        for part in (self._buttons, self._hourglass, self._stage, self.die):
            part.close()
        self._disk.shutdown()
        self._store.close()

    def _press(self, button: str, at: float) -> None:
        self.markers.wink()
        self.submit(Press(button), at)

    def _flip(self, at: float) -> None:
        self._press("hourglass", at)

    def _stuck(self, button: str, stuck: bool) -> None:
        self.submit(FaultChanged(Fault("stuck-key", button), stuck))

    def _shaken(self, question: int, face: int) -> None:
        self.submit(messages.Shaken(question, face))

    def _die_linked(self, linked: bool) -> None:
        log.info("die: %s", "serial" if linked else "built-in")
        self.submit(messages.DieLinked(linked))

    def _call_ended(self, moment: int) -> None:
        self.submit(messages.CallEnded(moment))

    async def _work(self) -> None:
        while True:
            given, at, reply = await self._inputs.get()
            refusal: str | None = "not-now"
            with self._surviving():
                # What fell due before this input happened before it, however late both are handled.
                while (due := react.due(self._state, at)) is not None and due + _JUST_AFTER <= at:
                    await self._handle(Tick(), due + _JUST_AFTER)
            with self._surviving():
                refusal = await self._handle(given, at)
            if reply is not None:
                reply.set_result(refusal)
            self._check_store()
            self._inputs.task_done()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """Neither a damaged save nor one bad input may end the party."""
        try:
            yield
        except Restored as restored:
            self._reload(restored.saved)
        except Exception as error:
            self._loop.call_exception_handler({"message": "Skipped", "exception": error})

    def _reload(self, saved: messages.Saved) -> None:
        """At once, so that no queued input is saved on top of steps that the store has lost."""
        before = self._state
        self._state = react.react(before, messages.Reloaded(saved), self._loop.time()).state
        self._show(before)

    async def _handle(self, given: Input, at: float) -> str | None:
        before = self._state
        outcome = react.react(before, given, at)
        changes: list[Change] = [*outcome.changes]
        while outcome.request and not isinstance(outcome.request, messages.PowerOff):
            answer = await self._answer(outcome.request)
            # Only the die takes long enough for the wait to matter.
            at = self._loop.time() if isinstance(answer, messages.Face) else at
            outcome = react.react(outcome.state, answer, at)
            changes += outcome.changes
        if saved := react.to_save(before, outcome.state, at):
            await self._on_disk(lambda: self._store.commit(changes, saved))
        self._state = outcome.state
        self._show(before)
        if outcome.request and not await self._loop.run_in_executor(None, supervisor.power_off):
            self.submit(messages.PowerOffFailed())
        return outcome.refusal

    async def _answer(self, request: messages.Request) -> messages.Answer:
        match request:
            case messages.Shuffle(count):
                return messages.Shuffled(tuple(self._chance.sample(range(1, count + 1), count)))
            case messages.RollDie():
                face = await self.die.roll()
                return messages.Face(face or self._chance.randint(1, 6), serial=face is not None)
        return await self._on_disk(self._store.recall)

    def _show(self, before: State | None) -> None:
        now = self._loop.time()
        new_moment = before is None or before.moment.id != self._state.moment.id
        if new_moment:
            self._state = react.shown(self._state, now)
        state = self._state
        self.scene = view.scene(state, now)
        self._stage.show(self.scene)
        if new_moment and self.scene.face is not None:
            self.die.show(self.scene.face)
        self.die.arm(react.armed_for(state, now))
        self.die.rest(self.scene.mode == "asleep")
        if self._tick is not None:
            self._tick.cancel()
        if (due := react.due(state, now)) is not None:
            self._tick = self._loop.call_at(due + _JUST_AFTER, self.submit, Tick())
        for watcher in tuple(self._watchers):
            watcher()
        _log_changes(before, state)

    def _check_store(self) -> None:
        faults = self._store.faults
        for fault in faults ^ self._store_faults:
            self.submit(FaultChanged(fault, fault in faults))
        self._store_faults = faults
        if self._store.behind and self._catching_up is None:
            self._catching_up = self._loop.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        await asyncio.sleep(CATCH_UP_SECONDS)
        await self._on_disk(self._store.catch_up)
        self._catching_up = None
        self._check_store()

    async def _look_up(self, job: Callable[[], T]) -> T | None:
        try:
            return await self._on_disk(job)
        except Restored as restored:
            self.submit(messages.Reloaded(restored.saved))
            return None

    def _on_disk(self, job: Callable[[], T]) -> asyncio.Future[T]:
        return self._loop.run_in_executor(self._disk, job)


def _log_changes(before: State | None, after: State) -> None:
    if before is None or view.screen_name(before) != view.screen_name(after):
        log.info("screen: %s", view.screen_name(after))
    earlier: Sequence[Fault] = before.faults if before else ()
    for fault in set(earlier) ^ set(after.faults):
        state = "fault" if fault in after.faults else "mended"
        log.warning("%s", f"{state}: {fault.kind} {fault.detail}".strip())
