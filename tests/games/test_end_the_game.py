"""End the game: first in the pause menu, results at once, and UNDO takes it back."""

import pytest

from hopbox.engine.events import Winners
from tests.box import ISLAND_HOP, JAMAICA, face_of
from tests.web.served import ask

THREE = ("rabbit", "owl", "cat")


def end_and_take_back(box):
    """Gives the game as it ended."""
    before, screen = box.game, type(box.screen)
    box.press("stop", "1", "1", gap=2)
    assert (box.screen.title, box.game) == ("paused", before)
    box.press("1", "2")
    assert isinstance(box.screen, Winners)
    ended = box.game
    box.pull_the_plug()
    box.press("undo")
    assert box.game == ended == box.replayed()
    assert "menu.end-game" not in [action.label for action in box.scene.actions]
    box.press("undo")
    assert (box.game, type(box.screen)) == (before, screen)
    return ended


@pytest.mark.parametrize("key", ["1", "5"])
@pytest.mark.parametrize("rolls", [(), (ISLAND_HOP,)])
def test_the_leaders_of_island_hop_share_the_win(box, key, rolls):
    box.start(key, *THREE)
    for seat, stamps in enumerate(([1, 2], [3], [4, 5])):
        ask(box, "passport", player=seat, stamps=stamps)
    box.roll(*rolls)
    assert end_and_take_back(box)["winners"] == ["Rabbit", "Cat"]


def test_dance_hop_ends_in_mid_music(box):
    box.start("6", *THREE)
    ask(box, "passport", player=1, stamps=[3])
    assert end_and_take_back(box)["winners"] == ["Owl"]


def test_the_stamps_of_an_open_question_count(box):
    box.start_island_hop(*THREE)
    box.roll(ISLAND_HOP, face_of(JAMAICA))
    box.press("owl")
    assert end_and_take_back(box)["winners"] == ["Owl"]


def test_those_in_a_tie_break_share_the_win(box):
    box.start_island_hop(*THREE, stamps=1)
    box.roll(ISLAND_HOP, face_of(JAMAICA))
    box.press("owl", "cat", "go", "go", gap=2)
    assert box.game["phase"] == "tie-break"
    assert end_and_take_back(box)["winners"] == ["Owl", "Cat"]


def test_a_passport_that_is_put_right_afterwards_starts_no_tie_break(box):
    box.start_island_hop(*THREE)
    ask(box, "endgame")
    assert (box.game["phase"], box.game["winners"]) == ("over", [])
    for seat in (0, 1):
        ask(box, "passport", player=seat, stamps=[JAMAICA])
    assert (box.game["phase"], box.game["winners"]) == ("over", ["Rabbit", "Owl"])


def test_a_game_on_paper_ends_too(box):
    box.start("4")
    assert end_and_take_back(box)["phase"] == "over"


@pytest.mark.parametrize("confirmed", [False, True])
def test_hop_to_it_keeps_the_last_turn(box, confirmed):
    box.start_hop_to_it(*THREE)
    box.press("go", "go", "go", "stop", *["go"] * confirmed, gap=2)
    ended = end_and_take_back(box)
    assert [player["scores"] for player in ended["players"]] == [[2], [], []]
    assert ended["winners"] == ["Rabbit"]
