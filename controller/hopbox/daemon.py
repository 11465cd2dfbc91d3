"""Wires the parts together: one loop, one queue of inputs, and the disk on a thread of its own.

Each input is worked out, then saved, and only then shown.
"""

import asyncio
import logging
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from typing import Any, TypeVar

from hopbox.common import supervisor
from hopbox.common.alarm import Alarm
from hopbox.devices.device import Device, Invitation, Touch
from hopbox.devices.stage import Stage
from hopbox.devices.status import BoxStatus, Status
from hopbox.engine import messages, own_lists, react, themes, view
from hopbox.engine.game import Games
from hopbox.engine.intents import Tap
from hopbox.engine.messages import Change, FaultChanged, Input, Press, Tick
from hopbox.engine.results import Result
from hopbox.engine.scene import Fault
from hopbox.engine.state import State
from hopbox.games import installed
from hopbox.panel import routing
from hopbox.people.groups import Group
from hopbox.render.lights import Colours
from hopbox.settings import Settings
from hopbox.store import Restored, Store
from hopbox.themes.theme import Theme
from hopbox.words import languages

MOST_WAITING_TAPS = 100
CATCH_UP_SECONDS = 5.0
MOST_TICKS_AT_ONCE = 20  # Any more, and a timer stays due whatever is done about it.
STUCK_TIMER_SECONDS = 1.0
_JUST_AFTER = 0.001  # a tick comes this long after it is due, so that rounding cannot undercut it

log = logging.getLogger(__name__)

T = TypeVar("T")
_Reply = asyncio.Future[str | None]


class Daemon:
    """The same on a Pi and in the virtual box: only the devices that it is handed differ."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        settings: Settings,
        store: Store,
        devices: Iterable[Device],
        *,
        games: Games | None = None,
        chance: Random | None = None,
        seed: int | None = None,
    ) -> None:
        self.settings = settings
        self._loop = loop
        self._store = store
        self._disk = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._chance = chance or Random()
        self._inputs: asyncio.Queue[tuple[Input | None, float, _Reply | None]] = asyncio.Queue()
        self._turn = asyncio.Lock()  # held for each input, so that a backup falls between two
        self._invitation: Invitation = lambda: None
        self._watchers: list[Callable[[], None]] = []
        self._faults: set[Fault] = set()  # the store's and the devices'
        self._erase_failed = False  # half-way; the next start or Erase tries again
        self._tick = Alarm(loop)
        self._catching_up: asyncio.Task[None] | None = None
        self._stage = Stage(loop, self._call_ended)
        self._stage.devices += devices

        self._state = react.start(
            settings,
            store.load(),
            loop.time(),
            games=games or installed(),
            router=routing,
            boot=os.urandom(4).hex(),
            languages=languages(),
            seed=int.from_bytes(os.urandom(4)) if seed is None else seed,
            held={key for device in self._stage.devices for key in device.held},
        )
        self._stage.tell_each(lambda device: device.start(self._emit))
        self._stage.tell_each(lambda device: device.invite(self._secret))
        self._show(None)
        self._check_faults()
        self._set_tick(loop.time())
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
        """Wait for each input so far, and for the faults that it brought up, but no later one."""
        for _ in range(2):
            reply: _Reply = self._loop.create_future()
            self._inputs.put_nowait((None, 0.0, reply))
            await asyncio.shield(reply)

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        self._watchers.append(callback)
        return lambda: self._watchers.remove(callback)

    @property
    def lights(self) -> Colours:
        return self._stage.lights.frame

    def watch_lights(self, callback: Callable[[], None]) -> Callable[[], None]:
        self._stage.light_watchers.append(callback)
        return lambda: self._stage.light_watchers.remove(callback)

    def device(self, name: str) -> Device | None:
        return next((device for device in self._stage.devices if device.name == name), None)

    def attach(self, device: Device) -> None:
        """Take in a device that has come into use since the start."""
        self._stage.devices.append(device)
        device.start(self._emit)
        device.light(self.lights)
        device.show(self.scene)

    def invite(self, invitation: Invitation) -> None:
        self._invitation = invitation
        self._stage.tell_each(lambda device: device.show(self.scene))

    @property
    def status(self) -> BoxStatus:
        return BoxStatus({d.name: d.status for d in self._stage.devices}, self.scene.faults)

    def report(self) -> dict[str, Any]:
        return view.report(self._state, self._loop.time())

    @property
    def checklist(self) -> dict[str, bool]:
        return self._state.preferences.checklist

    @property
    def groups(self) -> dict[str, Group]:
        return self._state.preferences.groups

    def theme(self, theme_id: str | None = None) -> Theme:
        """With no id, the one that the next game will have."""
        return themes.find(self._state, theme_id or self._state.preferences.theme)

    @property
    def themes(self) -> dict[str, bool]:
        """The id of each theme on offer, and whether it is the chosen one."""
        return {key: key == self._state.preferences.theme for key in themes.on_offer(self._state)}

    def own_lists(self, kind: str) -> own_lists.Offer:
        state = self._state
        return own_lists.on_offer(state.preferences, kind, own_lists.group_in_hand(state))

    @property
    def pages_on(self) -> bool:
        return self._state.pages_on

    async def past_games(self, limit: int = 200) -> list[Result]:
        results = await self._on_disk(lambda: self._store.results(limit))
        return [result.respelt(self.groups) for result in results]

    async def past_game(self, id: int) -> Result | None:
        result = await self._on_disk(lambda: self._store.result(id))
        return result and result.respelt(self.groups)

    async def with_store(self, job: Callable[[Store], T]) -> T:
        """Run it on the store's thread between two inputs. It may replace all that is saved."""

        async def in_turn() -> T:
            async with self._turn:
                await self._load_if_stale()
                try:
                    return await self._on_disk(lambda: job(self._store))
                finally:
                    await self._load_if_stale(afresh=True)
                    self.submit(Tick())  # which sets the next timer, and looks for faults

        return await asyncio.shield(in_turn())

    def make_room(self, needed: bool) -> None:
        self._stage.tell_each(lambda device: device.make_room(needed))

    def close(self) -> None:
        for pending in (self._worker, self._catching_up, self._tick):
            if pending is not None:
                pending.cancel()
        self._stage.close()
        self._disk.shutdown()
        self._store.close()

    def _emit(self, given: Input | Touch | Status, at: float | None = None) -> None:
        if isinstance(given, Status):
            self._loop.call_soon_threadsafe(self._status_changed)
            return
        if isinstance(given, Press | Touch) and not self._state.preferences.calm:
            self._stage.lights.wink()
        if not isinstance(given, Touch):
            self.submit(given, at)

    def _secret(self) -> tuple[str, str] | None:
        secrets = (device.secret(self.scene.screen) for device in self._stage.devices)
        return next(filter(None, secrets), None) or self._invitation()

    def _status_changed(self) -> None:
        if not self._worker.done():
            self._check_faults()
            self._tell_watchers()

    def _call_ended(self, moment: int) -> None:
        self.submit(messages.CallEnded(moment))

    async def _work(self) -> None:
        while True:
            given, at, reply = await self._inputs.get()
            async with self._turn:
                refusal = None if given is None else await self._take(given, at)
            if reply is not None:
                reply.set_result(refusal)
            await asyncio.sleep(0)  # A queue that is never empty must not keep the loop to itself.

    async def _take(self, given: Input, at: float) -> str | None:
        self._tick.cancel()
        refusal: str | None = "not-now"
        caught_up = False
        with self._surviving():
            await self._load_if_stale()
            caught_up = await self._tick_until(at)
        with self._surviving():
            refusal = await self._handle(given, at)
            if self._must_erase and not await self._finish_erasing():
                refusal = await self._handle(messages.EraseFailed(), at)
        with self._surviving():
            self._set_tick(self._loop.time() + (0 if caught_up else STUCK_TIMER_SECONDS))
        self._check_faults()
        return refusal

    async def _tick_until(self, at: float) -> bool:
        """What fell due before an input happened before it, however late both are handled."""
        for _ in range(MOST_TICKS_AT_ONCE):
            due = react.due(self._state, at)
            if due is None or due + _JUST_AFTER > at:
                return True
            await self._handle(Tick(), due + _JUST_AFTER)
        return False

    def _set_tick(self, earliest: float) -> None:
        if (due := react.due(self._state, self._loop.time())) is not None:
            self._tick.set(max(due + _JUST_AFTER, earliest), lambda at: self.submit(Tick(), at))

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """Neither a save that comes back nor one bad input may end the party."""
        try:
            yield
        except Restored as restored:
            self._reload(restored.saved)
        except Exception as error:
            self._loop.call_exception_handler({"message": "Skipped", "exception": error})

    async def _load_if_stale(self, afresh: bool = False) -> None:
        if self._store.stale:
            self._reload(await self._on_disk(self._store.load), afresh)

    def _reload(self, saved: messages.Saved, afresh: bool = False) -> None:
        """At once, so that no queued input is saved on top of a game that it did not see."""
        before = self._state
        reloaded = messages.Reloaded(saved, afresh)
        self._state = react.react(before, reloaded, self._loop.time()).state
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
        if messages.EraseAll() in changes:
            try:
                await self._on_disk(lambda: self._store.erase(outcome.state.preferences))
                self._erase_failed = False
            except OSError as error:
                log.warning("Nothing was erased: %s", error)
                outcome = react.react(before, messages.EraseFailed(), at)
        elif saved := react.to_save(before, outcome.state, at):
            await self._on_disk(lambda: self._store.commit(changes, saved))
        self._state = outcome.state
        self._show(before)
        if outcome.request and not await self._loop.run_in_executor(None, supervisor.power_off):
            self.submit(messages.PowerOffFailed())
        return outcome.refusal

    @property
    def _must_erase(self) -> bool:
        return self._store.erasing and not self._erase_failed

    async def _finish_erasing(self) -> bool:
        """The save is empty, and says that this is still to do. So a power cut only delays it."""
        self._erase_failed = True
        try:
            await self._stage.erase()
            await self._on_disk(self._store.finish_erasing)
            self._erase_failed = False
        except OSError as error:
            log.warning("Not everything was erased: %s", error)
        return not self._erase_failed

    async def _answer(self, request: messages.Request) -> messages.Reply:
        match request:
            case messages.Shuffle(count):
                return messages.Shuffled(tuple(self._chance.sample(range(1, count + 1), count)))
            case messages.RollDie():
                face = await self._stage.roll()
                return messages.Face(face or self._chance.randint(1, 6), serial=face is not None)
            case messages.ListUnfinished():
                return messages.Listed(await self._on_disk(self._store.unfinished))
            case messages.ListThemes():
                return messages.PlayedThemes(await self._on_disk(self._store.themes))
            case messages.Find(game_id):
                return await self._on_disk(lambda: self._find(game_id))
        return await self._on_disk(self._store.recall)

    def _find(self, game_id: int | None) -> messages.Found:
        game_id = game_id or next((game.id for game in self._store.unfinished()), 0)
        return messages.Found(game_id, self._store.session(game_id))

    def _show(self, before: State | None) -> None:
        now = self._loop.time()
        new_moment = before is None or before.moment.id != self._state.moment.id
        if new_moment:
            self._state = react.shown(self._state, now, self._stage.said)
        elif before and self._state.glance is not before.glance:
            self._state = react.glanced(self._state, now)
        state = self._state
        self.scene = view.scene(state, now)
        self._stage.show(self.scene, react.armed_for(state, now))
        self._tell_watchers()
        _log_changes(before, state)

    def _tell_watchers(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()

    def _check_faults(self) -> None:
        faults = self._store.faults.union(*(d.status.faults for d in self._stage.devices))
        if self._erase_failed and self._store.erasing:
            faults.add(Fault("not-erased"))
        for fault in faults ^ self._faults:
            self.submit(FaultChanged(fault, fault in faults))
        self._faults = faults
        if self._store.stale or self._must_erase:
            self.submit(Tick())  # Any input makes the queue see to these.
        if self._store.behind and self._catching_up is None:
            self._catching_up = self._loop.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        await asyncio.sleep(CATCH_UP_SECONDS)
        await self._on_disk(self._store.catch_up)
        self._catching_up = None
        self._check_faults()

    def _on_disk(self, job: Callable[[], T]) -> asyncio.Future[T]:
        return self._loop.run_in_executor(self._disk, job)


def _log_changes(before: State | None, after: State) -> None:
    if before is None or view.screen_name(before) != view.screen_name(after):
        log.info("screen: %s", view.screen_name(after))
    earlier: Sequence[Fault] = before.faults if before else ()
    for fault in set(earlier) ^ set(after.faults):
        state = "fault" if fault in after.faults else "mended"
        log.warning("%s", f"{state}: {fault.kind} {fault.detail}".strip())
