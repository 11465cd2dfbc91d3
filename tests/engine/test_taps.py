"""A phone and the panel at work on one game."""

import pytest

from hopbox.engine.intents import Add, Choose, Go, Open, Pause, Remove, Rename, Roster, Undo
from hopbox.games.island_hop.intents import Call, Claim, Passport
from tests.box import CRETE, ISLAND_HOP

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")

CLASS = (*(f"Child {n}" for n in range(26)), "Ana", "Ana")


def start_class(box):
    assert box.tap(Roster(CLASS)) is None
    box.tap(Choose("auto", False))
    box.press("go")


def test_five_stamps_take_five_taps_made_on_one_scene(box):
    start_class(box)
    box.roll(ISLAND_HOP, 2)
    seen = box.scene.version
    assert [box.tap(Claim(seat, CRETE), seen) for seat in range(23, 28)] == [None] * 5
    assert [p["name"] for p in box.game["players"] if p["stamps"]][-2:] == ["Ana", "Ana (2)"]


def test_a_doubled_or_stale_tap_does_nothing(box):
    start_class(box)
    seen = box.scene.version
    assert box.tap(Go(), seen, id="once") is None
    assert box.tap(Go(), seen, id="once") is None
    assert box.tap(Go(), seen) == "stale"
    assert box.screen.rolls == 1


def test_an_undo_is_stale_after_any_change_and_every_tap_after_a_restart(box):
    start_class(box)
    box.roll(1)
    seen = box.scene.version
    box.tap(Add("Late"))
    assert box.tap(Undo(), seen) == "stale"
    assert box.tap(Rename(28, " Later  on "), seen) is None and box.player("later on")
    box.pull_the_plug()
    assert box.tap(Add("Again"), seen) == "stale"


def test_a_tap_meant_for_the_lobby_cannot_hit_someone_in_the_game(box):
    box.tap(Roster(CLASS))
    seen = box.scene.version
    box.tap(Remove(0))
    box.press("go")
    assert box.tap(Remove(1), seen) == "stale"


def test_a_phone_works_while_the_panel_has_the_menu_open(box):
    start_class(box)
    box.press("stop")
    assert box.tap(Pause()) is None and box.tap(Remove(3)) is None
    assert box.state["screen"] == "menu"
    box.tap(Call("time"))
    assert box.screen.time_called


def test_a_class_plays_as_teams_on_the_keys(box):
    box.tap(Roster(CLASS, teams=6))
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    box.press("panda")
    assert [len(passport.player.members) for passport in box.screen.passports] == [5] * 4 + [4] * 2
    assert box.passport("panda") == {CRETE}


def test_a_class_can_be_finished_on_the_panel_if_the_phone_dies(box):
    start_class(box)
    box.press("stop")
    box.choose("fix-passport")
    box.choose("Ana (2)")
    box.press(3, "go")
    assert box.passport("ana (2)") == {1}


def test_a_refused_tap_changes_nothing_and_is_not_announced(box):
    before = box.scene
    assert box.tap(Roster(tuple(map(str, range(1001))))) == "too-many-players"
    assert box.tap(Roster(("Al", "\x07"))) == "bad-name"
    assert box.scene == before


def test_auto_pace_leaves_time_to_find_a_name_in_a_class(box):
    box.tap(Roster(CLASS))
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    box.wait(10)
    assert (box.state["asking"], box.scene.countdown.seconds) == (CRETE, 15)


def test_a_phones_undo_cannot_revive_a_turn_that_a_power_cut_ended(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go")
    box.pull_the_plug()
    assert box.tap(Undo()) == "not-now"
    box.tap(Go())
    assert box.game["phase"] == "studying"


def test_an_editor_on_the_panel_gives_way_to_the_phone(box):
    box.start_island_hop("rabbit")
    box.press("stop")
    box.choose("fix-passport")
    box.press("rabbit", 3)
    box.tap(Passport(0, (6, 5) * 1000))
    box.press("go")
    assert box.passport("rabbit") == {5, 6} and len(box.record()) < 500


def test_the_class_comes_along_to_another_lobby_even_with_long_names(box):
    box.tap(Roster(("x" * 100,) * 2 + CLASS))
    box.tap(Open("party-hop"))
    assert box.tap(Go()) is None and len(box.game["players"]) == 30


def test_go_on_the_phone_and_on_the_panel_at_once_rolls_once(box):
    start_class(box)
    box.tap(Go())
    box.press("go", wait=False)
    assert box.screen.rolls == 1


def test_the_minutes_count_the_time_to_tap_a_crowds_names(box):
    box.tap(Roster(CLASS))
    box.tap(Choose("minutes", 0))
    a_class = box.screen.minutes
    box.tap(Roster(tuple(map(str, range(500)))))
    assert box.screen.minutes > 2 * a_class
