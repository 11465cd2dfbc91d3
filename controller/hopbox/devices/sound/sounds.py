"""The device that holds the stock of sounds."""

from typing import TYPE_CHECKING

from hopbox.devices.device import Device
from hopbox.devices.setup import Setup
from hopbox.scene import Scene

if TYPE_CHECKING:
    from hopbox.devices.sound.stock import Stock


class Sounds(Device):
    """Until a speaker or a page wants a sound, nothing is imported or rendered."""

    name = "sounds"

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._scene: Scene | None = None
        self._stock: Stock | None = None

    @property
    def stock(self) -> "Stock":
        if self._stock is None:
            self._stock = self._open()
            if self._scene is not None:
                self._stock.follow(self._scene)
        return self._stock

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if self._stock is not None:
            self._stock.follow(scene)

    async def erase(self) -> None:
        stock = self._stock or self._open()
        await self._setup.loop.run_in_executor(None, stock.erase)

    async def read_spellings(self) -> None:
        """Their file has been replaced."""
        if self._stock is not None:
            from hopbox.devices.sound.voice.say_like import SayLike

            setup = self._setup
            self._stock.say_like = await setup.loop.run_in_executor(None, SayLike, setup.folder)

    def close(self) -> None:
        if self._stock is not None:
            self._stock.workshop.close()

    def _open(self) -> "Stock":
        from hopbox.devices.sound.stock import Stock

        return Stock(self._setup)
