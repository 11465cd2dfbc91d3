import pytest

from hopbox.settings import Settings
from tests.bench import Bench
from tests.fake_clock import FakeLoop


@pytest.fixture
def loop():
    loop = FakeLoop()
    yield loop
    loop.close()


@pytest.fixture
def bench(loop):
    return Bench(loop, Settings())
