from random import Random

import pytest

from hopbox.devices.die import connection, link
from hopbox.devices.die.virtual_die import VirtualDie
from tests.die.wire import Wire


@pytest.fixture
def wire():
    """A die that is plugged in and has answered."""
    wire = Wire()
    wire.plug(True)
    wire.die.start()
    wire.loop.advance(0.1)
    yield wire
    wire.die.close()
    wire.loop.close()


@pytest.fixture
def patient(monkeypatch):
    """For tests on the real clock: a busy machine must not look like a silent die."""
    monkeypatch.setattr(link, "ROLL_WAIT", 20)
    monkeypatch.setattr(link, "SILENCE", 20)
    monkeypatch.setattr(connection, "LOOK", 0.001)


@pytest.fixture
def virtual():
    die = VirtualDie(Random(1).randbytes)
    die.start()
    yield die
    die.close()
