"""Draws each scene, and each frame of its animation."""

import asyncio
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from hopbox.common.alarm import Alarm
from hopbox.devices.device import Device, Invitation
from hopbox.devices.display import settings
from hopbox.devices.display.bus import Bus
from hopbox.devices.display.painter import Painter
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.scene import Fault, Scene
from hopbox.panel import scene as panel
from hopbox.panel.self_test import SelfTest
from hopbox.render.frames import next_frame

if TYPE_CHECKING:
    from PIL.Image import Image


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield Display(setup)


class Display(Device):
    name = "display"

    def __init__(
        self,
        setup: DeviceSetup,
        open_bus: Callable[[int], Bus] | None = None,
        threaded: bool = True,
    ) -> None:
        self._loop = setup.loop
        self._timer = Alarm(setup.loop)
        self._invitation: Invitation = lambda: None
        self._under_test = False
        self.painter = Painter(
            setup.settings.table(settings.Display), open_bus, threaded, on_sent=self._check
        )

    def invite(self, invitation: Invitation) -> None:
        self._invitation = invitation

    def show(self, scene: Scene) -> None:
        self._under_test = isinstance(scene.screen, SelfTest)
        self._draw(scene, self._loop.time())

    async def settled(self) -> None:
        await asyncio.to_thread(self.painter.wait)

    def close(self) -> None:
        self._timer.cancel()
        self.painter.close()

    def _draw(self, scene: Scene, now: float) -> None:
        invitation = self._invitation() if isinstance(scene.screen, panel.Invitation) else None

        def picture() -> "Image":
            from hopbox.render.oled import draw  # Pillow loads on the painter's thread.

            return draw(scene, now, invitation)

        if scene.mode == "asleep":
            self.painter.blank()
        else:
            self.painter.show(picture, dim=scene.mode == "attract")
        self._timer.set(next_frame(scene, now), lambda at: self._draw(scene, at))

    def _check(self) -> None:
        if self.painter.present:
            self.working()
        elif self.painter.fault:
            self.missing(self.painter.fault, Fault("display"), expected=self._under_test)
