import pytest

from docs.example import hop_race
from hopbox.play.hosts import HOSTS
from hopbox.rules import GAMES
from hopbox.scene.panel import Winners


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(GAMES, "hop-race", hop_race.RULES)
    monkeypatch.setitem(HOSTS, "hop-race", hop_race.HopRace())


def test_the_example_is_played_saved_resumed_and_undone(box):
    box.start(6, "cat", "pig")
    lobby = box.bench.oled().tobytes()
    box.roll(4, 2)
    assert box.lit_islands() == {1, 2, 3, 4} and box.bench.oled().tobytes() != lobby
    box.pull_the_plug()
    box.press("go")
    box.roll(6)
    assert isinstance(box.screen, Winners) and box.screen.winners[0].name == "Cat"
    box.press("undo")
    assert box.game == box.replayed() == {"game": "hop-race", "islands": {"Cat": 4, "Pig": 2}}
