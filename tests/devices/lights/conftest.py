from contextlib import closing

import pytest

from hopbox.devices.lights import settings
from hopbox.devices.lights.driver import NetworkLights
from hopbox.devices.lights.watcher import Watcher
from hopbox.devices.setup import DeviceSetup
from hopbox.settings import Settings
from tests.devices.lights.receiver import Receiver


@pytest.fixture
def receiver():
    with closing(Receiver()) as receiver:
        yield receiver


@pytest.fixture
def attach(box, receiver, monkeypatch):
    """Gives the box lights. Their watchers look once, with no thread; a test may look again."""
    monkeypatch.setattr(Watcher, "start", Watcher.look)

    def attach(**table):
        setup = DeviceSetup(box.loop, Settings(of_devices=(settings.Lights(**table),)), box.folder)
        lights = NetworkLights(setup, receiver)
        box.daemon.attach(lights)
        box.wait(0)
        return lights

    return attach
