"""Any game in the history can be made the current one again."""

from random import Random

import pytest
from msgspec.structs import replace

from hopbox.common.errors import HopboxError
from hopbox.engine.messages import DropGame, MakeCurrent
from hopbox.store import export, history, sessions
from tests.store.saving import three_games


def reopen(player, game_id):
    player.commit([MakeCurrent(game_id)], session=player.store.session(game_id))


def test_a_reopened_game_has_its_whole_undo_history(folder, start):
    player = start()
    player.begin("Ann")
    player.roll(*[1, 2, 3, 4, 5] * 30)
    ann, text = player.saved.session, export(folder)
    for name in "Bo", "Cy", "Di":
        player.begin(name, rolls=1)
    reopen(start(), 1)
    player = start()
    assert (player.saved.session, export(folder)) == (ann, text)
    assert [game.id for game in player.store.unfinished()] == [4, 3, 2]
    assert [player.undo().undone[0].face for _ in range(150)] == [5, 4, 3, 2, 1] * 30
    player.begin("Ed")
    assert [game.id for game in player.store.results(9)] == [5, 1, 4, 3, 2]


def test_dropping_a_game_leads_back_to_the_one_before_it_after_a_restart(folder, start):
    three_games(folder).close()
    player = start()
    reopen(player, 1)
    ann = player.saved.session
    player.begin("Di")
    player = start()
    assert player.saved.previous == ann
    player.commit([DropGame()], session=ann)
    assert start().saved.session == ann and export(folder).count("Ann") == 1


def test_every_unfinished_game_is_offered(start):
    player = start()
    for n in range(25):
        player.begin(f"Child {n}", "Al")
    player.begin("Current")
    offered = player.store.unfinished()
    assert [game.id for game in offered] == list(range(25, 0, -1))
    assert len(player.store.results(3)) == 26
    assert {(game.preset, game.players) for game in offered} == {("island-hop", 2)}


def test_an_unknown_game_cannot_be_reopened(folder, start):
    three_games(folder).close()
    player = start()
    assert player.store.session(9) is None
    with pytest.raises(HopboxError, match="not in the history"):
        player.commit([MakeCurrent(9)])
    assert player.store.load() == player.saved


@pytest.fixture
def finished(monkeypatch):
    """Every game is put away as a finished one."""
    pack = history.pack
    monkeypatch.setattr(history, "pack", lambda *given: replace(pack(*given), over=True))


def test_a_huge_game_pushes_no_earlier_game_out(folder, start, monkeypatch, finished):
    monkeypatch.setattr(history, "MOST_BYTES", 30_000)
    three_games(folder).close()
    player, chance = start(), Random(1)
    player.begin(*(chance.randbytes(40).hex() for _ in range(1000)))
    for _ in range(12):
        player.roll(*[1, 2, 3, 4, 5] * 20)
    assert len(player.store._tables["snapshots"]) == sessions.SNAPSHOTS_KEPT
    player.begin("Di")
    player.begin("Ed")
    assert len(player.store._tables["past"][4]) > history.MOST_BYTES
    assert player.names[:3] == ["Ann", "Bo", "Cy"] and len(player.names) == 6


def test_the_oldest_games_go_when_the_history_is_too_large(start, monkeypatch, finished):
    monkeypatch.setattr(history, "MOST_BYTES", 8000)
    player = start()
    for n in range(40):
        player.begin(str(n))
    assert 16 <= len(player.names) < 30
    assert player.names == [str(n) for n in range(40 - len(player.names), 40)]


def test_undo_far_past_the_kept_snapshots_replays_the_whole_game_only_once(start, monkeypatch):
    player = start()
    player.begin("Ann")
    player.roll(*[1, 2, 3, 4, 5] * 70)
    read, step_lines = [], sessions.step_lines
    monkeypatch.setattr(
        sessions, "step_lines", lambda *args: read.append(step_lines(*args)) or read[-1]
    )
    for _ in range(120):
        player.undo()
    assert [len(lines) for lines in read if len(lines) > sessions.SNAPSHOT_EVERY] == [349]
