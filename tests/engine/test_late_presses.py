"""Presses as people make them: late, twice, and from two places at once."""

import pytest

from hopbox.engine.events import Winners
from hopbox.engine.intents import Choose, Go, Guide, Roster
from hopbox.engine.messages import Shaken
from hopbox.games.hop_to_it.intents import EndTurn, Lift
from hopbox.games.island_hop.intents import Claim, Hop
from hopbox.render import frames, oled
from hopbox.render.speech import calls
from hopbox.settings import Panel, Settings
from tests.box import CRETE, FIJI, ISLAND_HOP

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")


def jab(box, button, times=1, gap=0.1):
    box.press(*[button] * times, gap=gap, wait=False)


def action(box, label):
    return next(action.intent for action in box.scene.actions if action.label == label)


@pytest.mark.parametrize("players", [("rabbit",), ("rabbit", "owl")])
def test_a_steady_beat_on_go_stops_at_the_end_of_the_turn(box, players):
    box.start_hop_to_it(*players)
    box.press("go", gap=24)
    jab(box, "go", times=12, gap=1.3)
    assert (box.screen.phase, box.screen.score) == ("verdict", 5)


def test_someone_who_never_stops_pressing_gets_through_a_step_at_a_time(box):
    box.start_hop_to_it("rabbit")
    box.press("go", "go", "stop", 1)
    jab(box, "go", times=9, gap=1.3)
    assert isinstance(box.screen, Winners)
    jab(box, "go", times=2, gap=1.3)
    assert box.state["screen"] == "lobby"


def test_late_presses_do_not_start_the_next_childs_sand(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "stop", 1)
    jab(box, "go", times=4, gap=1.3)
    assert (box.game["current"], box.screen.phase) == ("Owl", "studying")


def test_a_new_game_whose_row_is_only_dealt_gives_way_to_the_one_before(box):
    box.start_hop_to_it("rabbit")
    box.press("go", "go", "stop", 1, "go", "go", "go")
    assert box.screen.phase == "studying" and box.scene.can_undo
    box.press("undo", "undo", "undo")
    assert box.game["winners"] == ["Rabbit"]


@pytest.mark.parametrize("late", ["go", "owl", "shake"])
def test_nothing_swallows_the_call_of_a_roll(box, late):
    box.start(5, "rabbit", "owl")
    box.tap(Hop(0, CRETE))
    box.die.faces = [2]
    box.press("go", gap=0.7)
    for _ in range(3):
        if late == "shake":
            box.daemon.submit(Shaken(box.scene.version.question, 5))
            box.wait(0.9)
        else:
            jab(box, late, gap=0.9)
        assert [player.name for player in box.event.hit] == ["Rabbit"]
    box.wait(0.1)
    jab(box, "go")
    assert box.screen.rolls == 2


@pytest.mark.parametrize(("button", "then"), [("undo", "game"), ("stop", "menu")])
def test_undo_and_stop_work_in_the_middle_of_a_roll(box, button, then):
    box.start_island_hop("rabbit")
    box.press("go", gap=0.2)
    jab(box, button)
    assert box.scene.face is None and box.state["screen"] == then


def test_a_stamp_counts_as_soon_as_the_roll_can_be_seen(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP)
    box.die.faces = [2]
    box.press("go", gap=0.7)
    jab(box, "rabbit", gap=0.8)
    assert box.passport("rabbit") == set()
    jab(box, "rabbit")
    assert box.passport("rabbit") == {CRETE}


def test_the_time_limit_waits_for_a_roll_to_be_seen(box):
    box.start_island_hop("rabbit", minutes=5)
    box.wait(box.scene.time_limit.ends_at - box.loop.time() - 1)
    box.press("go", gap=3)
    assert box.scene.face and not box.screen.time_called
    box.wait(1)
    assert box.screen.time_called


def test_without_a_double_tap_time_there_is_no_guard(new_box):
    box = new_box(Settings(panel=Panel(double_tap_seconds=0)))
    box.start_island_hop()
    jab(box, "go", times=3)
    assert (box.screen.rolls, box.scene.guard_until) == (3, None)


@pytest.mark.parametrize("apart", [0.1, 0.4])
def test_two_phones_that_tap_one_child_give_one_stamp(box, apart):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP, 2)
    box.tap(Claim(0, CRETE))
    box.wait(apart)
    box.tap(Claim(0, CRETE, stands=False))  # its page has already turned the button round
    assert box.passport("rabbit") == {CRETE}


def test_next_on_two_phones_does_not_skip_the_second_island(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP, 2)
    box.tap(Go())
    box.wait(0.45)
    assert box.tap(Go(), wait=False) == "too-soon" and box.state["asking"] == FIJI


@pytest.mark.parametrize(("late", "island"), [(0.3, CRETE), (1.2, FIJI)])
def test_a_tap_just_after_auto_pace_moves_on_is_for_the_island_before(box, late, island):
    box.start_island_hop("rabbit", "owl", auto=True)
    box.roll(ISLAND_HOP, 2)
    seen = box.scene.version
    while box.state["asking"] == CRETE:
        box.wait(0.05)
    box.wait(late)
    jab(box, "rabbit")
    assert box.tap(Claim(1, CRETE), seen, wait=False) is None
    assert (box.passport("rabbit"), box.passport("owl")) == ({island}, {CRETE})


@pytest.mark.parametrize(("way", "label"), [("tokens", "action.right"), ("screen", "action.lift")])
def test_taps_over_a_slow_network_all_count_and_stop_keeps_them(box, way, label):
    box.start_hop_to_it("rabbit", "owl", way=way)
    box.press("go")
    seen, lift = box.scene.version, action(box, label)
    for _ in range(8):
        assert box.tap(lift, seen) is None
        box.wait(0.8)
    box.tap(action(box, "action.stop"), seen)
    assert box.tap(Lift(), seen) == "not-now"
    box.tap(action(box, "action.confirm"))
    assert box.player("rabbit")["scores"] == [8]


def test_a_wrong_answer_from_the_phone_does_not_count(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "go")
    assert action(box, "action.wrong") == EndTurn(last_counts=False)
    box.tap(action(box, "action.wrong"))
    box.press("go")
    assert box.player("rabbit")["scores"] == [1]


def test_quick_clicks_in_fix_a_score_all_count(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "stop", "go", "stop")
    box.choose("fix-score")
    box.press("rabbit")
    jab(box, 2, times=5, gap=0.3)
    box.press("go")
    assert box.player("rabbit")["scores"] == [5]


def test_the_flip_gets_a_go(box):
    box.start_hop_to_it("rabbit")
    box.press("hourglass")
    assert [line.text for line in calls(box.scene)] == ["Go!"]
    box.press("go")
    assert calls(box.scene) == ()


def test_teams_get_the_time_of_a_class_to_answer(box):
    box.tap(Roster(tuple(f"Child {n}" for n in range(28)), teams=4))
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    box.wait(10)
    assert (box.state["asking"], box.scene.countdown.seconds) == (CRETE, 15)


def test_auto_pace_says_that_it_waits_after_an_undo(box):
    box.start(4)
    box.roll(1)
    box.press("undo")
    assert box.scene.held and "until you press Go" in calls(box.scene)[-1].text
    box.press("go")
    assert not box.scene.held


def test_a_timer_that_is_refused_fires_once(box):
    box.tap(Guide())
    box.tap(Choose("auto", True))
    box.wait(30)
    refused = box.scene.moment
    assert refused.event.reason == "follow-guide"
    box.wait(300)
    assert box.scene.moment == refused
    for _ in range(2):
        box.tap(Hop(box.screen.pointer.hopper, box.screen.pointer.island))
    box.wait(15)
    assert box.screen.rolls == 1


@pytest.mark.parametrize(("button", "gap"), [("go", 1.5), ("hourglass", 1.5), ("hourglass", 1.1)])
def test_trying_again_starts_the_sand_as_soon_as_the_row_has_been_seen(box, button, gap):
    box.start_hop_to_it("rabbit", "owl")
    jab(box, button, times=3 if button == "hourglass" else 2, gap=gap)
    assert (box.screen.phase, box.screen.score) == ("running", 0)


def test_the_display_offers_go_only_while_go_counts(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "stop")
    assert oled.paint(box.scene, box.loop.time()).hint == "1 yes · 2 no"
    assert frames.next_frame(box.scene, box.loop.time()) == box.scene.guard_until
    assert oled.paint(box.scene, box.scene.guard_until).hint == "1 yes · 2 no · GO done"


def minutes_left(box):
    return (box.scene.time_limit.ends_at - box.loop.time()) / 60


def test_a_restart_loses_under_half_a_minute_of_the_clock(new_box):
    box = new_box(oled=False)
    box.start_island_hop("rabbit", minutes=15)
    box.wait(14 * 60)
    box.pull_the_plug()
    box.press("go")
    assert 0.9 < minutes_left(box) < 1.5


def test_the_clock_stands_while_auto_pace_waits_after_an_undo(new_box):
    box = new_box(oled=False)
    box.start_island_hop("rabbit", minutes=5, auto=True)
    box.roll(1)
    left = minutes_left(box)
    box.press("undo")
    box.wait(600)
    assert box.scene.held and not box.screen.time_called
    box.press("go")
    assert minutes_left(box) == pytest.approx(left, abs=0.02)
