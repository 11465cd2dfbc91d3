"""The OLED's controller on a virtual I2C bus, and the picture that its pixels make."""

import io
from collections.abc import Callable, Iterator
from typing import Any

from hopbox.devices.actions import Box, Picture
from hopbox.devices.device import Device
from hopbox.devices.display import settings
from hopbox.devices.display.driver import Display
from hopbox.devices.display.virtual_oled import VirtualOled
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import PLUG_SECONDS, Bench


def build(bench: Bench) -> Twin:
    return DisplayTwin(bench)


class DisplayTwin(Twin):
    part = "oled"

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.oled = VirtualOled(bench.settings.table(settings.Display), bench.changed)

    def devices(self, setup: DeviceSetup) -> Iterator[Device]:
        yield Display(setup, self.oled.open_bus, threaded=self._bench.real_time)

    @property
    def plugged(self) -> bool:
        return self.oled.plugged

    def plug(self, plugged: bool) -> None:
        self.oled.plug(plugged)

    async def ready(self, box: Box) -> None:
        if isinstance(display := box.device("display"), Display):
            display.painter.refresh()  # It would notice by itself within two seconds.
        if self.plugged and box.scene.mode != "asleep":
            await self._bench.until(box, lambda: bool(self.oled.image().getbbox()), PLUG_SECONDS)

    def view(self) -> dict[str, Any]:
        """64 rows of 16 bytes, the highest bit leftmost."""
        return {"oled": self.oled.image().convert("1").tobytes()}

    def readings(self) -> dict[str, Callable[[], object]]:
        return {"oled.png": self._picture}

    def _picture(self) -> Picture:
        file = io.BytesIO()
        self.oled.image().save(file, "PNG")
        return Picture(file.getvalue())
