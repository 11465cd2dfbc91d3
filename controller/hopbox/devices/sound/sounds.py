"""The device that holds the soundtrack."""

from typing import TYPE_CHECKING

from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound import settings
from hopbox.engine.scene import Scene

if TYPE_CHECKING:
    from hopbox.audio.soundtrack import Soundtrack


class Sounds(Device):
    """Until a speaker or a page wants a sound, nothing is imported or rendered."""

    name = "sounds"

    def __init__(self, setup: DeviceSetup) -> None:
        self._setup = setup
        self._scene: Scene | None = None
        self._soundtrack: Soundtrack | None = None

    @property
    def soundtrack(self) -> "Soundtrack":
        if self._soundtrack is None:
            self._soundtrack = self._open()
            if self._scene is not None:
                self._soundtrack.follow(self._scene)
        return self._soundtrack

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if self._soundtrack is not None:
            self._soundtrack.follow(scene)

    async def erase(self) -> None:
        soundtrack = self._soundtrack or self._open()
        await self._setup.loop.run_in_executor(None, soundtrack.erase)

    def make_room(self, needed: bool) -> None:
        if self._soundtrack is not None and self._scene is not None:
            self._soundtrack.making_room = needed
            self._soundtrack.follow(self._scene)

    def close(self) -> None:
        if self._soundtrack is not None:
            self._soundtrack.worker.close()

    def _open(self) -> "Soundtrack":
        from hopbox.audio.soundtrack import Soundtrack

        setup = self._setup
        songs = setup.settings.table(settings.Music).songs(setup.folder)
        speed = setup.settings.table(settings.Voice).words_per_minute
        return Soundtrack(setup.loop, setup.folder, songs, setup.settings.islands, speed)
