"""A keypad, arcade buttons and a card reader, which send raw events to the real driver."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping

from hopbox.devices.actions import Box, DeviceAction
from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.usb import keys, virtual
from hopbox.devices.usb.bursts import REPEAT_SECONDS
from hopbox.devices.usb.control import MOST_CARDS_A_SECOND
from hopbox.devices.usb.driver import UsbControls
from hopbox.devices.usb.events import DOWN, UP
from hopbox.devices.usb.reader import FINGER_SECONDS
from hopbox.devices.virtual.bench import MARGIN_SECONDS, UNGUARDED, Bench, Waiting


class KeyPress(Waiting, frozen=True):
    key: str


class CardTap(Waiting, frozen=True):
    code: str


def build(bench: Bench) -> Twin:
    return UsbTwin(bench)


class UsbTwin(Twin):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._hand = asyncio.Lock()
        self._free_at = 0.0
        self.ports = virtual.VirtualPorts(bench.loop)
        self._keypad = self.ports.plug(virtual.KEYPAD)
        self._gamepad = self.ports.plug(virtual.GAMEPAD)
        self._reader = self.ports.plug(virtual.READER)

    def devices(self, setup: DeviceSetup) -> Iterable[Device]:
        self._driver = UsbControls(setup.loop, self.ports)
        return [self._driver]

    def actions(self, box: Box) -> Mapping[str, DeviceAction]:
        return {
            "key": DeviceAction(
                KeyPress, '{"key": "KEY_PAGEDOWN"}', lambda b: self.key(b.key, b.wait)
            ),
            "scan": DeviceAction(
                CardTap, '{"code": "0004211337"}', lambda b: self.scan(b.code, b.wait)
            ),
        }

    async def key(self, name: str, wait: bool = True) -> None:
        code = virtual.code_of(name)
        port = self._gamepad if code in keys.GAME_BUTTONS else self._keypad
        taught = self._bench.box.scene.controls.get(port.about.model, {})
        button = taught.get(code) or keys.BUTTONS.get(code)

        async def press() -> None:
            port.send((code, DOWN))
            if code in keys.CHARACTERS or code in keys.ENTERS:
                await self._until(self._bench.loop.time() + FINGER_SECONDS)
            port.send((code, UP))
            port.drain()

        await self._in_turn(press, REPEAT_SECONDS, wait and button not in (None, *UNGUARDED))

    async def scan(self, code: str, wait: bool = True) -> None:
        changes = virtual.typed(code)

        async def tap() -> None:
            if wait:  # A script's scan is promised to count, however soon it follows the last.
                self._driver.repeats.lift_all()
            self._reader.send(*changes)
            self._reader.drain()

        await self._in_turn(tap, 1 / MOST_CARDS_A_SECOND, wait)

    async def _in_turn(self, act: Callable[[], Awaitable[None]], rest: float, wait: bool) -> None:
        """The `rest` after each keeps the driver from taking the next for part of a burst."""
        loop = self._bench.loop

        async def by_hand() -> None:
            async with self._hand:
                await self._until(self._free_at)
                await act()
                self._free_at = loop.time() + rest

        # A caller that gives up must not leave a key down.
        if not wait:
            await asyncio.shield(by_hand())
            return
        async with self._bench.turn:
            await self._bench.wait_out_guard("go")
            await asyncio.shield(by_hand())
            await self._bench.box.settled()

    async def _until(self, when: float) -> None:
        """On a coarse clock, such as Windows has, one sleep can end early."""
        while (left := when + MARGIN_SECONDS - self._bench.loop.time()) > 0:
            await asyncio.sleep(left + MARGIN_SECONDS)
