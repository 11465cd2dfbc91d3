"""The virtual box's hardware: mock pins, and the twin of each device."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from hopbox import devices
from hopbox.common.errors import HopboxError
from hopbox.devices.actions import Box
from hopbox.devices.device import Device
from hopbox.devices.pins.debounce import SPIKE_SECONDS
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.pins import BenchPins
from hopbox.render.lights import WINK_SECONDS
from hopbox.settings import NO_PIN, Settings

LONGEST_HOLD_SECONDS = 60
MARGIN_SECONDS = 0.001
PLUG_SECONDS = 5.0
UNGUARDED = ("stop", "undo")


class Waiting(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The body of a route that presses. A script waits out a guard; a person's click does not."""

    wait: bool = True


class Log(Struct, frozen=True):
    """In a twin's view: entries that start with their time. A page is sent each of them once."""

    entries: tuple[tuple[Any, ...], ...]


class Bench:
    """With `real_time=False`, for a fake clock, the twins start no thread and open no socket."""

    box: Box  # set by `connect`

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        settings: Settings,
        face_bytes: Callable[[int], bytes] = os.urandom,
        *,
        real_time: bool = True,
    ) -> None:
        self.loop = loop
        self.settings = settings
        self.face_bytes = face_bytes  # the chance behind each roll that the box asks for
        self.real_time = real_time
        # Two scripts take turns, or the press of one could set a guard against the other's.
        self.turn = asyncio.Lock()
        self._finger = asyncio.Lock()
        self._watchers: list[Callable[[], None]] = []
        self._telling = False
        self._found: dict[int, Any] = {}
        self.pins = BenchPins(self.changed)
        self.twins: dict[str, Twin] = {name: m.build(self) for name, m in devices.modules("twin")}
        self.parts = {twin.part: twin for twin in self.twins.values() if twin.part}
        self._buttons = {button: twin for twin in self.twins.values() for button in twin.buttons}

    def twin(self, folder: str) -> Any:
        return self.twins[folder]

    def setup(self, folder: Path) -> DeviceSetup:
        return DeviceSetup(self.loop, self.settings, folder, self.pins)

    def devices(self, folder: Path) -> list[Device]:
        """The real drivers, each connected to its twin. `folder` is the data folder."""
        setup = self.setup(folder)
        return [device for twin in self.twins.values() for device in twin.devices(setup)]

    async def connect(self, box: Box) -> None:
        """Wait until the box that was given `devices` has found them all."""
        self.box = box
        for twin in self.twins.values():
            await twin.ready(box)
        await box.settled()

    def check_press(self, button: str, hold_seconds: float | None) -> None:
        if button not in self._buttons:
            raise HopboxError(
                f"Unknown button {button[:40]!r}. Use one of: {', '.join(self._buttons)}."
            )
        if hold_seconds is not None and not 0 <= hold_seconds <= LONGEST_HOLD_SECONDS:
            raise HopboxError(f"hold_seconds must be from 0 to {LONGEST_HOLD_SECONDS}.")

    async def press(self, button: str, hold_seconds: float | None = None) -> None:
        """A whole press or turn. When it returns, the next one will count too."""

        async def in_turn() -> None:
            async with self._finger:
                await self._buttons[button].press(button, hold_seconds or 0.0)

        self.check_press(button, hold_seconds)
        # A caller that gives up must not leave a key down, or its bounce to the next press.
        await asyncio.shield(in_turn())

    async def wait_out_guard(self, button: str) -> None:
        """Wait until the box would no longer ignore that button for coming too soon."""
        while button not in UNGUARDED:
            left = (self.box.scene.guard_until or 0) - self.loop.time()
            if left <= -MARGIN_SECONDS:
                return
            await asyncio.sleep(left + 2 * MARGIN_SECONDS)

    async def push(self, number: int, hold_seconds: float) -> None:
        """Press and release the switch on that pin."""
        pin, quiet = self.pin(number), self.settings.panel.debounce_seconds
        pin.drive_low()
        await asyncio.sleep(0)  # The wink starts here, and must end before the press does.
        await asyncio.sleep(max(hold_seconds, SPIKE_SECONDS, WINK_SECONDS - quiet))
        pin.drive_high()
        await asyncio.sleep(quiet + MARGIN_SECONDS)

    def pin(self, number: int) -> Any:
        if number not in self._found:  # gpiozero searches the whole board for a pin each time.
            self._found[number] = self.pins.pin(number)
        return self._found[number]

    def is_high(self, number: int) -> bool:
        return number != NO_PIN and bool(self.pin(number).state)

    def plug(self, part: str, plugged: bool) -> None:
        if part not in self.parts:
            raise HopboxError(f"Unknown part {part[:40]!r}. Use one of: {', '.join(self.parts)}.")
        self.parts[part].plug(plugged)
        self.changed()

    def plugged(self, part: str) -> bool:
        return self.parts[part].plugged

    def view(self) -> dict[str, Any]:
        """All that there is to see and hear."""
        seen = {key: value for twin in self.twins.values() for key, value in twin.view().items()}
        return {**seen, "plugged": {part: twin.plugged for part, twin in self.parts.items()}}

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Have `callback` called on the loop when anything to see or hear changes."""

        def unwatch() -> None:
            with suppress(ValueError):
                self._watchers.remove(callback)

        self._watchers.append(callback)
        return unwatch

    def changed(self) -> None:
        """From any thread. Many changes at once are told as one."""
        if self._watchers and not self._telling:
            self._telling = True
            with suppress(RuntimeError):  # The loop has closed.
                self.loop.call_soon_threadsafe(self._tell)

    async def until(self, box: Box, done: Callable[[], bool], seconds: float) -> None:
        """Wait for something on the box or the bench, but no longer than that."""
        news = asyncio.Event()
        watches = (box.watch(news.set), self.watch(news.set))
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not done():
                        await news.wait()
                        news.clear()
        finally:
            for unwatch in watches:
                unwatch()

    def close(self) -> None:
        self._watchers.clear()
        for twin in self.twins.values():
            twin.close()

    def _tell(self) -> None:
        self._telling = False
        for callback in tuple(self._watchers):
            callback()
