"""The home screen, lobby, menus, idle modes and self-test."""

import pytest

from hopbox.common import supervisor
from hopbox.devices.device import Device
from hopbox.engine import timers
from hopbox.engine.events import Lesson
from hopbox.engine.messages import DieLinked
from hopbox.panel.scene import Goodbye, Home
from hopbox.panel.self_test import SelfTest
from hopbox.people.names import number_namesakes
from hopbox.render.speech import calls
from hopbox.settings import Panel, Settings, Timings
from tests.box import ISLAND_HOP


def minutes(box):
    return {tile.preset: tile.minutes for tile in box.screen.tiles}


def test_home_gives_the_likely_minutes(box):
    likely = minutes(box)
    assert 37 <= likely["island-hop"] <= 70
    assert (likely["party-hop"], likely["class-hop"]) == (12, 15)


def test_the_minutes_follow_the_head_count_and_the_options_which_are_remembered(box):
    box.press(1, "rabbit")
    alone = box.screen.minutes
    box.press("owl", "cat", "dog")
    together = box.screen.minutes
    box.set_options(stamps=3)
    assert alone > together > box.screen.minutes
    short = box.screen.minutes
    box.pull_the_plug()
    assert (minutes(box)["island-hop"], minutes(box)["party-hop"]) == (short, 12)


def test_an_animal_key_joins_and_leaves_and_undo_steps_back_to_home(box):
    box.press(1, "cat", "rabbit", "cat")
    for names in ["Rabbit"], ["Cat", "Rabbit"], ["Cat"], []:
        assert [player.name for player in box.screen.players] == names
        box.press("undo")
    assert isinstance(box.screen, Home)


@pytest.mark.parametrize("key", [2, 5])
def test_table_games_need_a_player(box, key):
    box.press(key, "go")
    assert (box.state["screen"], box.event.reason) == ("lobby", "need-players")


@pytest.mark.parametrize(("seconds", "rolls"), [(0.5, 1), (0, 3)])
def test_a_double_tap_does_nothing(new_box, seconds, rolls):
    box = new_box(Settings(panel=Panel(double_tap_seconds=seconds)))
    box.start_island_hop()
    box.press("go", gap=0.3)
    box.press("go", "go", gap=0.3, wait=False)
    assert box.screen.rolls == rolls


def test_after_a_restart_one_go_resumes_and_does_nothing_else(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP, 2)
    box.press("rabbit", "go")
    before = box.state
    box.pull_the_plug()
    assert box.state == before | {"screen": "menu"} and box.screen.resumes_from == 2
    box.press("go")
    assert box.state == before and box.lit_islands() == {4}


def test_idle_brings_attract_mode_then_sleep_and_the_waking_press_does_nothing_else(box):
    box.wait(181)
    assert box.scene.mode == "attract"
    box.press(1)
    assert (box.scene.mode, box.state["screen"]) == ("awake", "home")
    box.start_island_hop("rabbit")
    box.wait(890)
    assert box.scene.mode == "awake"
    box.wait(20)
    assert (box.scene.mode, box.lit_islands(), box.bench.oled().getbbox()) == (
        "asleep",
        set(),
        None,
    )
    box.press("go")
    assert (box.scene.mode, box.screen.rolls) == ("awake", 0)


def test_auto_pace_keeps_the_box_awake_but_not_for_ever(new_box, monkeypatch):
    monkeypatch.setattr(timers, "UNATTENDED_SECONDS", 300)
    box = new_box(Settings(timings=Timings(sleep_seconds=60)), oled=False)
    box.start_island_hop(auto=True)
    box.wait(290)
    assert box.scene.mode == "awake"
    box.wait(10)
    assert box.scene.mode == "asleep"


def test_a_stuck_key_is_named_and_the_others_work(box):
    box.pin("3").drive_low()
    box.wait(11)
    assert [(fault.kind, fault.detail) for fault in box.scene.faults] == [("stuck-key", "3")]
    box.press("rabbit", "go")
    assert box.player("rabbit")
    box.pin("3").drive_high()
    box.wait(1)
    assert not box.scene.faults


def test_volume_mute_and_language_are_kept(box):
    box.press("stop")
    for label in "volume", "language":
        box.choose(label)
    box.pull_the_plug()
    assert (box.scene.volume, box.scene.language) == (5, "es")
    box.press("stop")
    box.choose("sound")
    assert box.scene.volume == 0


@pytest.mark.parametrize("allowed", [True, False])
def test_shut_down_asks_first_and_says_if_it_cannot(box, monkeypatch, allowed):
    asked = []
    monkeypatch.setattr(supervisor, "power_off", lambda: asked.append(True) or allowed)
    box.press("stop")
    box.choose("shut-down")
    assert not asked
    box.choose("yes")
    assert asked and isinstance(box.screen, Goodbye) == allowed
    assert allowed or box.event.reason == "cannot-shut-down"


@pytest.mark.parametrize(
    ("presses", "topic"),
    [
        ([1], "floor by-key win"),
        ([4], "dance paper win"),
        ([5], "table win"),
        ([6], "dance paper win"),
        ([1, "go", "stop", "stop", 3], "floor paper win"),
    ],
)
def test_how_to_play_fits_the_game(box, presses, topic):
    box.press(*presses, *(["hourglass"] if len(presses) == 1 else []))
    assert box.event == Lesson(topic)


def test_holding_stop_at_power_on_runs_the_self_test(new_box):
    box = new_box(hold=["stop"])
    box.pin("stop").drive_high()
    box.wait(1)
    for marker in range(13):
        lit = box.bench.markers()
        assert lit["islands"] + lit["airport"] == [n == marker for n in range(13)]
        box.wait(1.5)
    box.press("go", "stop", "undo", *range(1, 7), "hourglass", "go", "go")
    assert (box.screen.stage, box.screen.failed) == ("done", ())
    assert box.screen.passed  # A box need not have a die.
    box.press("go")
    assert isinstance(box.screen, Home)


def test_a_die_that_does_not_answer_fails_once_its_owner_says_that_there_is_one(box):
    self_test(box)
    box.wait(20)
    box.press("go", "stop", "undo", *range(1, 7), "hourglass")
    assert calls(box.scene)[0].text == "No die answers. Press 2 if you have one."
    box.press(2, "go")
    assert (box.screen.stage, box.screen.failed) == ("done", ("die",))


def test_a_dead_key_does_not_hold_the_self_test_up(box):
    box.press("stop")
    box.choose("self-test")
    box.press(*["go"] * 13, 1, 2)
    box.wait(16)
    assert box.screen == SelfTest("hourglass", pressed=("1", "2"), failed=("keys",))


def test_children_with_one_name_are_told_apart():
    assert number_namesakes(["Ana", "Ana", "Ana (2)", "Ana"]) == [
        "Ana",
        "Ana (3)",
        "Ana (2)",
        "Ana (4)",
    ]


def test_undo_in_a_menu_takes_back_each_change_and_then_leaves(box):
    def values():
        return [item.value for item in box.screen.items]

    box.press(1, "rabbit", "stop", 1, 2)
    assert values() == [1, True, 0, False]
    assert [line.text for line in calls(box.scene)] == ["2: Express, on."]
    box.press("undo", "undo")
    assert values() == [10, False, 0, False]
    box.press("undo", "go", "stop")
    box.choose("options")
    box.press(1, 4, "undo", "undo")
    assert values() == [10, False, 0, False] and box.record().count("\n") == 1
    box.press("undo")
    box.choose("players")
    box.press("owl", "undo")
    assert values() == [True, *[False] * 5]


def test_stop_keeps_a_fix_and_undo_drops_it(box):
    box.start_island_hop("rabbit")
    box.press("stop")
    box.choose("fix-passport")
    box.press("rabbit", 3, "stop", "rabbit", 2, 3, "undo")
    assert (box.screen.title, box.passport("rabbit")) == ("fix", {1})


def self_test(box):
    box.press("stop")
    box.choose("self-test")


def pass_the_rest(box, hourglass="hourglass"):
    box.press("go", "stop", "undo", *range(1, 7), hourglass)
    box.press("go", "go")
    assert box.screen.stage == "done"
    return " ".join(line.text for line in calls(box.scene))


def test_go_in_the_self_test_lights_the_next_marker_and_a_healthy_box_passes(box):
    self_test(box)
    for marker in range(1, 14):
        assert (box.screen.stage, box.screen.marker) == ("markers", marker)
        box.press("go")
    assert pass_the_rest(box).endswith("All is well.")


def test_the_self_test_names_what_was_skipped_or_unplugged(box):
    self_test(box)
    box.bench.plug("oled", False)
    box.wait(20)
    said = pass_the_rest(box, hourglass="go")
    assert (box.screen.skipped, box.screen.faults) == (("hourglass",), True)
    assert "All is well" not in said and "Hourglass." in said and "display" in said


def test_key_2_says_no_in_the_self_test(box):
    self_test(box)
    box.press(2)
    box.wait(20)
    box.press("go", "stop", "undo", *range(1, 7), 2, 2, 2)
    assert box.screen.failed == ("markers", "hourglass", "die", "sound")


def test_a_die_that_is_plugged_in_during_the_self_test_is_tried(box):
    class PluggedIn(Device):
        async def roll(self):
            return 4

    self_test(box)
    box.wait(20)
    box.press("go", "stop", "undo", *range(1, 7), "hourglass")
    assert box.screen.no_die
    box.daemon.attach(PluggedIn())
    box.daemon.submit(DieLinked(True))
    box.wait(1)
    assert (box.screen.face, box.screen.failed) == (4, ())
    box.press("go", "go")
    assert calls(box.scene)[0].text.endswith("All is well.")
