import pytest

from tests.store.failing_disk import failing_disk
from tests.store.saving import Player


@pytest.fixture
def disk():
    """Ask for it before anything that opens a save."""
    with failing_disk() as disk:
        yield disk


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def start(folder):
    """Starts a store on the folder, after stopping the one before."""
    players = []

    def start():
        if players:
            players.pop().close()
        players.append(Player(folder))
        return players[0]

    yield start
    for player in players:
        player.close()
