import sqlite3
from contextlib import closing

import pytest

from hopbox.common.errors import HopboxError
from hopbox.engine.intents import Answer, Open
from hopbox.store import export, history, sessions
from tests.box import CRETE, ISLAND_HOP


def win(box, animal):
    box.tap(Open("island-hop"))
    if box.state["screen"] == "menu":  # It asks before it puts a running game aside.
        box.tap(Answer(yes=True))
    box.press(animal)
    box.set_options(stamps=1)
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    box.press(animal, "go", "go")


def test_past_games_are_listed_newest_first_and_bounded(new_box, monkeypatch):
    monkeypatch.setattr(history, "MOST_GAMES", 2)
    monkeypatch.setattr(history, "WARN_AT", 2)
    monkeypatch.setattr(history, "DROP_AT", 2)
    box = new_box(oled=False)
    box.start_island_hop("owl")
    box.roll(1)
    warned = []
    for animal in "rabbit", "owl", "cat", "dog", "pig", "panda":
        win(box, animal)
        warned.append(box.faults())
    assert warned == [set(), set(), set(), set(), {"history-full"}, set()]
    *past, unfinished = box.run(box.daemon.past_games())
    assert [game.rows[0].name for game in past] == ["Panda", "Pig", "Dog", "Cat"]
    assert all(game.finished and game.rows[0].stamps == (CRETE,) for game in past)
    assert [box.run(box.daemon.past_game(game.id)) for game in past] == past
    assert [game.id for game in box.store.unfinished()] == [unfinished.id] == [1]
    assert box.store.load().session is not None
    assert box.run(box.daemon.past_game(2)) is box.run(box.daemon.past_game(10**30)) is None


def test_undo_and_resume_replay_only_from_the_nearest_snapshot(new_box, monkeypatch):
    box = new_box(oled=False)
    box.start_island_hop()
    box.press(*["go"] * 350)
    read, step_lines = [], sessions.step_lines
    monkeypatch.setattr(
        sessions, "step_lines", lambda *args: read.append(step_lines(*args)) or read[-1]
    )
    box.pull_the_plug()
    box.press("go", *["undo"] * 60)
    assert box.screen.rolls == 290 and max(map(len, read)) <= sessions.SNAPSHOT_EVERY


def test_nothing_is_shown_before_it_is_saved(box):
    box.start_island_hop("rabbit")
    on_disk = []
    box.daemon.watch(lambda: on_disk.append(box.replayed() == box.game))
    box.roll(ISLAND_HOP, 2)
    box.press("rabbit", "undo")
    assert len(on_disk) >= 4 and all(on_disk)


def test_export_with_no_game_says_so(box, tmp_path):
    for folder in box.folder, tmp_path / "nowhere":
        with pytest.raises(HopboxError, match="no game is saved here"):
            export(folder)


def test_an_unreadable_past_game_costs_only_itself(new_box):
    box = new_box(oled=False)
    for animal in "rabbit", "owl", "cat", "dog":
        win(box, animal)

    def rot(folder):
        with closing(sqlite3.connect(folder / "hopbox.db")) as save, save:
            save.execute("UPDATE past SET value = x'00' WHERE n = 2")

    box.pull_the_plug(rot)
    assert [game.id for game in box.run(box.daemon.past_games())] == [4, 3, 1]
    assert box.faults() == {"save-damaged"} and box.replayed()["winners"] == ["Dog"]
