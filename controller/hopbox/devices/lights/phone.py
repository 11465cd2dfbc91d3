"""What the phone's page asks for: find the controllers, blink a light, and keep the choice."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from hopbox.common.errors import HopboxError
from hopbox.devices.actions import Box, DeviceAction, Nothing
from hopbox.devices.lights import CHOICE_FILE, layout, wled
from hopbox.devices.lights.driver import NetworkLights
from hopbox.devices.lights.layout import UNUSED, Controller, Layout
from hopbox.devices.setup import DeviceSetup
from hopbox.settings import MARKERS
from hopbox.words import Words

LONGEST_NAME = 40
BACKED_UP = (CHOICE_FILE,)


class Find(Struct, frozen=True, forbid_unknown_fields=True):
    address: Annotated[str, Meta(max_length=64)] | None = None  # for networks that block mDNS


class Found(Struct, frozen=True):
    host: str
    name: str | None
    title: str
    leds: int


class Blink(Struct, frozen=True, forbid_unknown_fields=True):
    controller: Controller | None = None  # Each of its lights that has a marker blinks.


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    controllers: Annotated[Layout, Meta(max_length=MARKERS)]


class Chosen(Struct, frozen=True):
    fixed: bool
    controllers: Layout
    gone: list[str]


def actions(box: Box, setup: DeviceSetup) -> dict[str, DeviceAction]:
    chooser = _Chooser(box, setup)
    controller = '{"host": "192.168.1.20", "pixels": 12, "markers": [1, 0]}'
    return {
        "chosen": DeviceAction(Nothing, "{}", chooser.chosen),
        "find": DeviceAction(Find, '{}, or {"address": "192.168.1.20"}', chooser.find),
        "blink": DeviceAction(Blink, f'{{"controller": {controller}}}', chooser.blink),
        "choose": DeviceAction(Choice, f'{{"controllers": [{controller}]}}', chooser.choose),
    }


async def restored(box: Box, setup: DeviceSetup) -> None:
    fresh = await asyncio.to_thread(NetworkLights, setup)
    if isinstance(lights := box.device(NetworkLights.name), NetworkLights):
        fresh.close()
        lights.use(fresh.layout)
    elif fresh.layout:
        box.attach(fresh)
    else:
        fresh.close()


class _Chooser:
    def __init__(self, box: Box, setup: DeviceSetup) -> None:
        self._box = box
        self._setup = setup
        self._searching = asyncio.Lock()
        self._changing = asyncio.Lock()
        # Not the loop's own threads: a slow controller must not keep a spoken call waiting.
        self._threads = ThreadPoolExecutor(MARKERS, thread_name_prefix="find lights")

    async def chosen(self, _: object = None) -> Chosen:
        lights = self._lights()
        gone = [host for host, each in lights.watchers.items() if each.health.state == "gone"]
        return Chosen(lights.fixed, lights.layout, gone)

    async def find(self, find: Find) -> list[Found]:
        network, run = self._changeable().network, self._setup.loop.run_in_executor
        if self._searching.locked():
            raise self._refusal("busy")
        async with self._searching:
            if find.address is not None:
                names = {self._local(find.address.strip()): ""}
            else:
                try:
                    names = await run(self._threads, network.search)
                except (OSError, RuntimeError):
                    raise self._refusal("no-network") from None
            local = [address for address in names if network.is_local(address)]
            asked = (run(self._threads, wled.info, network.place(address)) for address in local)
            infos = await asyncio.gather(*asked, return_exceptions=True)
        return [
            Found(address, _mdns_name(names[address]), info.name[:LONGEST_NAME], info.leds.count)
            for address, info in zip(local, infos, strict=True)
            if isinstance(info, wled.Info)
        ]

    async def blink(self, blink: Blink) -> Nothing:
        lights = self._changeable()
        if blink.controller and self._box.scene.mode == "asleep":
            raise self._refusal("asleep")
        lights.blink.ask(blink.controller and self._checked(blink.controller))
        return Nothing()

    async def choose(self, choice: Choice) -> Chosen:
        lights = self._changeable()
        if len({each.host for each in choice.controllers}) < len(choice.controllers):
            raise self._refusal("twice")
        used = [each for each in choice.controllers if set(each.markers) != {UNUSED}]
        chosen = tuple(map(self._checked, used))
        async with self._changing:
            try:
                await asyncio.to_thread(layout.save, self._setup.folder, chosen)
            except OSError:
                raise self._refusal("not-saved") from None
            lights.use(chosen)
        return await self.chosen()

    def _lights(self) -> NetworkLights:
        lights = self._box.device(NetworkLights.name)
        if not isinstance(lights, NetworkLights):
            lights = NetworkLights(self._setup)
            self._box.attach(lights)
        return lights

    def _changeable(self) -> NetworkLights:
        if self._lights().fixed:
            raise self._refusal("fixed")
        return self._lights()

    def _checked(self, controller: Controller) -> Controller:
        self._local(controller.host)
        return replace(controller, name=_mdns_name(controller.name))

    def _local(self, address: str) -> str:
        if not self._lights().network.is_local(address):
            raise self._refusal("not-local")
        return address

    def _refusal(self, reason: str) -> HopboxError:
        return HopboxError(Words(self._box.scene.language)(f"page.lights.{reason}"))


def _mdns_name(name: str | None) -> str | None:
    """Any other name would be asked of a server outside the local network."""
    return name if name and re.fullmatch(r"[A-Za-z0-9-]{1,63}\.local", name) else None
