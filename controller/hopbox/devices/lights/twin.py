"""A virtual controller with thirteen rings, on this computer's loopback. It starts unplugged."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from hopbox.devices.actions import Box
from hopbox.devices.device import Device
from hopbox.devices.lights import layout, settings
from hopbox.devices.lights.driver import NetworkLights
from hopbox.devices.lights.layout import Controller
from hopbox.devices.lights.network import Network, Place
from hopbox.devices.lights.virtual_wled import VirtualWled
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import PLUG_SECONDS, Bench
from hopbox.settings import MARKERS

ADDRESS = "127.0.0.1"


def build(bench: Bench) -> Twin:
    return LightsTwin(bench)


class _Loopback(Network):
    def __init__(self) -> None:
        self.wled: VirtualWled | None = None

    def locate(self, controller: Controller, *, local_only: bool) -> Place | None:
        wled = self.wled
        return wled.place if wled and controller.host == ADDRESS else None

    def place(self, address: str) -> Place:
        return self.wled.place if self.wled else Place(ADDRESS, 0, 0)

    def is_local(self, address: str) -> bool:
        return address == ADDRESS

    def search(self) -> dict[str, str]:
        return {ADDRESS: "virtual-wled.local"} if self.wled else {}


class LightsTwin(Twin):
    """With `lights.hosts` set, the virtual box drives those lights and this one stays unused."""

    part = "lights"

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._table = bench.settings.table(settings.Lights)
        self._network = _Loopback()
        self._lights: NetworkLights | None = None

    def devices(self, setup: DeviceSetup) -> Iterator[Device]:
        if self._table.hosts:
            yield NetworkLights(setup)
        elif self._bench.real_time:
            # The virtual controller takes only DDP.
            ddp = replace(setup.settings, of_devices=(replace(self._table, protocol="ddp"),))
            self._lights = NetworkLights(DeviceSetup(setup.loop, ddp, setup.folder), self._network)
            self.plug(bool(self._lights.layout))
            yield self._lights

    @property
    def plugged(self) -> bool:
        return self._network.wled is not None

    def plug(self, plugged: bool) -> None:
        if plugged and not self.plugged:
            leds = self._table.pixels * MARKERS
            self._network.wled = VirtualWled(leds, self._bench.changed)
        elif not plugged:
            self.close()

    async def ready(self, box: Box) -> None:
        lights, wled = self._lights, self._network.wled
        if lights is None or wled is None:
            return
        in_order = layout.from_settings(replace(self._table, hosts=(ADDRESS,)))
        lights.use(lights.layout or in_order)
        if box.scene.mode != "asleep":
            for watcher in lights.watchers.values():
                watcher.rest(False)  # It would notice by itself within seconds.
            await self._bench.until(box, lambda: wled.live and not wled.on, PLUG_SECONDS)

    def view(self) -> dict[str, Any]:
        """The colour of each ring's first pixel."""
        wled = self._network.wled
        return {"rings": wled.pixels()[:: self._table.pixels] if wled else []}

    def close(self) -> None:
        wled, self._network.wled = self._network.wled, None
        if wled is not None:
            wled.close()
