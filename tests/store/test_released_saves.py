"""Real saves of each released format, as a pulled plug left them. Never write these again.

`python -m tests.store.make_save` adds one for a new format.
"""

import shutil
from pathlib import Path

import pytest

from hopbox.games import installed
from hopbox.play.intents import Open
from hopbox.store import database
from tests.box import CRETE

SAVES = Path(__file__).parent / "saves"


@pytest.fixture
def opened(box):
    def open_save(name):
        def swap(folder):
            shutil.rmtree(folder)
            shutil.copytree(SAVES / name, folder)

        box.pull_the_plug(swap)
        assert not box.faults() and box.state["screen"] == "menu"
        assert box.record() == (SAVES / name / "record.jsonl").read_text()
        box.press("go")
        return box

    return open_save


def test_the_present_format_has_a_save_here():
    assert list(SAVES.glob(f"format-{database.VERSION}-*"))


def test_format_1_with_a_roll_owed(opened):
    box = opened("format-1-island-hop")
    assert (box.passport("rabbit"), box.scene.language, box.scene.volume) == ({CRETE}, "es", 5)
    box.press("go")
    assert box.player("owl")["airport"] == 3
    box.press("undo", "undo", "undo", "undo")
    assert box.passport("rabbit") == set()
    *_, alone, teams = box.run(box.daemon.past_games())
    assert (alone.rows[0].scores, teams.preset) == ((3,), "class-hop")
    assert [(row.members, row.won) for row in teams.rows] == [
        (("Zoë", "Al"), False),
        (("李明", "Al (2)"), True),
    ]
    assert box.daemon.class_list == ("Zoë", "李明", "Al", "Al")


def test_format_1_in_a_verdict(opened):
    box = opened("format-1-hop-to-it")
    box.press("go")
    assert [player["scores"] for player in box.game["players"]] == [[2], [2]]
    box.tap(Open("hop-to-it"))
    box.press("cat")
    box.set_options(way="alone")
    box.press("go")
    assert box.screen.best == 3


def test_format_1_with_games_set_aside(opened):
    store = opened("format-1-set-aside").store
    assert [(game.id, game.players) for game in store.unfinished()] == [(2, 1), (1, 2)]
    still_open, packed = store.session(2), store.session(1)
    assert (still_open.undoable, still_open.sealed) == (3, False)
    # Format 1 kept only the record of this one.
    assert (packed.undoable, packed.sealed, packed.keys) == (0, True, {3: 0, 4: 1})
    assert installed()[packed.name].rules.results(packed.game) == store.result(1).rows


def test_format_2_with_a_roll_owed_and_a_game_set_aside(opened):
    box = opened("format-2-three-games")
    box.press("go")
    assert (box.passport("rabbit"), box.event.face) == ({CRETE}, 4)
    box.press("undo", "undo", "undo", "undo")
    assert box.passport("rabbit") == set()
    _, won, aside = box.run(box.daemon.past_games())
    assert [(row.name, row.won) for row in won.rows] == [("Pig", True)]
    assert [game.id for game in box.store.unfinished()] == [aside.id]
    assert box.store.session(aside.id).undoable == 110
