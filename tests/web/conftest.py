import httpx
import pytest

from tests.web.stand_in import PATIENCE, Served


@pytest.fixture
def served():
    with Served() as served:
        yield served


@pytest.fixture
def visitor(served):
    """Somebody on the network who has no PIN."""
    with httpx.Client(base_url=served.url, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture
def agent(served):
    headers = {"Hopbox-Pin": served.pin}
    with httpx.Client(
        base_url=served.url, headers=headers, timeout=PATIENCE, trust_env=False
    ) as client:
        yield client
