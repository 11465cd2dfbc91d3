import httpx
import pytest

from tests.web.served import PATIENCE, Served


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "saves") as served:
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
