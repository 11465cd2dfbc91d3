"""No game is lost by starting another, or by a restart."""

import pytest

from hopbox.engine.intents import Answer, Guide, Open, Reopen, Undo
from hopbox.render.speech import calls
from tests.box import CRETE, ISLAND_HOP


def stamped_game(box, **options):
    box.start_island_hop("rabbit", "owl", **options)
    box.roll(ISLAND_HOP, 2)
    box.press("owl", "go", "go")
    return box.state


def replace_game(box, key):
    box.press("stop")
    box.choose("new-game")
    box.choose("yes")
    box.start(key, "cat")
    box.roll(1)


@pytest.mark.parametrize("wish", [Guide(), Open("party-hop"), Reopen(1)])
def test_a_double_click_only_asks(box, wish):
    before = stamped_game(box)
    box.tap(wish)
    box.tap(wish)
    assert (box.screen.title, box.game) == ("new-game", before["game"])
    box.tap(Answer(yes=False))
    assert box.state == before


def test_the_panel_resumes_a_game_from_long_ago_with_its_undo(box):
    before = stamped_game(box)
    for key in 3, 5, 3, 5:
        replace_game(box, key)
    box.pull_the_plug()
    box.choose("box")
    box.choose("unfinished")
    assert "Table Hop" in calls(box.scene)[2].text
    box.choose("island-hop")
    assert box.screen.resumes_from == 2
    box.pull_the_plug()
    box.press("go")
    assert box.state == before and box.replayed() == box.game
    box.press("undo", "undo", "undo")
    assert box.passport("owl") == set()


def test_the_phone_resumes_a_game_and_undo_leads_back(box):
    first = stamped_game(box)
    replace_game(box, 3)
    second = box.state
    box.tap(Reopen(1))
    box.tap(Answer(yes=True))
    assert box.game == first["game"]
    box.tap(Undo())
    box.press("go")
    assert box.state == second and box.replayed() == box.game


def test_the_game_just_left_is_on_the_list_too(box):
    box.press("stop")
    box.choose("unfinished")
    assert box.event.reason == "none-unfinished"
    box.press("go")
    before = stamped_game(box)
    box.press("stop", 2, 2, "stop")
    box.choose("unfinished")
    box.choose("island-hop")
    assert box.state == before


def test_a_finished_or_unknown_game_is_not_resumed(box):
    stamped_game(box, stamps=1)
    assert (box.tap(Reopen(1)), box.tap(Reopen(7))) == (None, "none-unfinished")
    assert box.screen.winners and box.game["phase"] == "over"  # It is only there to be corrected.


def test_after_a_restart_undo_returns_to_the_game_that_was_set_aside(box):
    before = stamped_game(box)
    box.tap(Guide())
    box.tap(Answer(yes=True))
    box.pull_the_plug()
    box.press("go", "undo", "undo", "undo")
    assert box.state == before


def test_after_a_restart_undo_returns_from_a_wrong_winner(box):
    stamped_game(box, stamps=1)
    box.pull_the_plug()
    box.press("undo")
    assert box.game["winners"] == ["Owl"]
    box.press("undo", "undo", "undo")
    assert (box.state["asking"], box.passport("owl")) == (CRETE, set())
