"""What devices are built from."""

from asyncio import AbstractEventLoop
from contextlib import ExitStack
from pathlib import Path

from hopbox import devices
from hopbox.devices.device import Device
from hopbox.devices.pins import backend
from hopbox.settings import Settings


class DeviceSetup:
    def __init__(
        self,
        loop: AbstractEventLoop,
        settings: Settings,
        folder: Path,
        pins: backend.Factory | None = None,
    ) -> None:
        self.loop = loop
        self.settings = settings
        self.folder = folder  # the data folder, where a device may keep a file of its own
        self._pins = pins

    @property
    def pins(self) -> backend.Factory:
        """The header, opened when the first device asks for it."""
        if self._pins is None:
            self._pins = backend.open_pins(self.settings.pins)
        return self._pins

    def devices(self) -> list[Device]:
        """The real ones that this box uses. If one cannot be built, none is left open."""
        built = []
        with ExitStack() as undo:
            for _, driver in devices.modules("driver", devices.in_use(self.settings, self.folder)):
                for device in driver.build(self):
                    undo.callback(device.close)
                    built.append(device)
            undo.pop_all()
        return built

    def close(self) -> None:
        if self._pins is not None:
            self._pins.close()
