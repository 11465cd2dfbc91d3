"""Whole games and turns of Hop to It, through the mock pins."""

import json

import pytest

from hopbox.engine.intents import Go, Remove
from hopbox.engine.messages import Press
from hopbox.games.hop_to_it.intents import Count, EndTurn
from hopbox.games.hop_to_it.scene import Picture
from hopbox.render.speech import calls
from tests.box import KEYS


def rows(box):
    return [step["row"] for step in map(json.loads, box.record().splitlines()) if "row" in step]


def lift(box, count):
    box.press(*["go"] * count, gap=0.4)
    box.wait(0.6)


def test_six_players_play_three_rounds(new_box):
    box = new_box(oled=False)
    box.start_hop_to_it(*KEYS, rounds=3)
    for turn in range(18):
        box.press("hourglass")
        lift(box, turn % 6 + 1)
        if turn % 2:
            box.wait(30)  # the sand runs out, and the last answer stands
        else:
            box.press(2)  # the last answer was wrong
        box.press("go")
    assert [player["total"] for player in box.game["players"]] == [0, 6, 6, 12, 12, 18]
    assert box.game["winners"] == ["Panda"] and box.replayed() == box.game


def test_the_sand_drains_and_the_scene_hides_what_is_covered(box):
    box.start_hop_to_it("rabbit", "owl")
    (row,) = rows(box)
    assert [token for token in box.screen.tokens if token] == row[:2]
    box.press("hourglass", "go", "hourglass")
    assert box.game["covered"] == row[1:3]
    assert [token for token in box.screen.tokens if token] == [row[0], row[3]]
    box.wait(14)
    assert len(box.lit_islands()) == 5


def test_a_player_who_gives_up_keeps_their_last_right_answer(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "go", "stop")
    assert (box.screen.right, box.screen.score) == (True, 2)
    box.press("go")
    assert box.player("rabbit")["scores"] == [2]
    box.press("go", "stop")
    assert box.screen.right is None
    box.press("go")
    assert box.player("owl")["scores"] == [0]


def test_drumming_on_go_past_the_end_does_not_confirm_the_score(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", gap=29.5)
    box.press(*["go"] * 10, gap=0.4, wait=False)
    assert (box.screen.phase, box.screen.score) == ("verdict", 2)
    box.wait(0.5)
    box.press("go")
    assert box.player("rabbit")["scores"] == [2]


def test_an_answer_is_timed_at_its_press(box):
    box.start_hop_to_it("rabbit", "owl")
    flipped = box.loop.time()
    box.press("go", gap=30.3)
    assert (box.screen.phase, box.screen.score) == ("verdict", 0)
    box.daemon.submit(Press("go"), at=flipped + 30.0)
    box.daemon.submit(Press("go"), at=flipped + 30.01)
    box.wait(0)
    assert (box.screen.phase, box.screen.score) == ("verdict", 1)


def test_the_last_answer_of_the_row_is_judged_too(box):
    box.start_hop_to_it("rabbit", "owl")
    for verdict in 1, 2:
        box.press("go")
        lift(box, 21)
        box.press(verdict, "go")
    assert [player["scores"] for player in box.game["players"]] == [[21], [20]]


def test_undo_takes_back_a_stray_go_or_stop_but_no_deal_or_flip(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("undo", "go", "go", "go", "stop")
    box.wait(60)
    box.press("undo")
    assert box.screen.phase == "running" and box.scene.countdown.ends_at > box.loop.time() + 27
    box.press("undo", "undo", "undo")
    assert (box.event.reason, box.screen.phase, box.screen.score) == ("no-undo", "running", 0)
    box.press("stop", "go", "undo")
    assert (box.event.reason, box.game["current"], len(rows(box))) == ("fix-instead", "Owl", 2)


def test_undo_gives_no_time_back_once_the_sand_has_run_out(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "go", gap=12)
    box.press("undo")
    assert (box.screen.phase, box.screen.score) == ("verdict", 1)


def test_a_power_cut_in_a_turn_keeps_finished_turns_and_deals_again(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "stop", 1, "go", "go", "go")
    before = box.game
    box.pull_the_plug()
    assert (box.state["screen"], box.game) == ("menu", before)
    box.press("go")
    assert (box.game["phase"], box.game["current"], box.event.again) == ("studying", "Owl", True)
    assert box.player("rabbit")["scores"] == [1] and rows(box)[1] != rows(box)[2]
    box.press("undo")
    assert box.event.reason == "fix-instead"


def test_a_power_cut_in_the_verdict_keeps_the_turn(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", gap=20)
    box.pull_the_plug()
    box.press("go", "go")
    assert box.player("rabbit")["scores"] == [1]


def test_real_tokens_show_no_row(box):
    box.start_hop_to_it("rabbit", way="tokens")
    box.press("go", "go", "go")
    assert not any(box.screen.tokens) and box.screen.score == 2


def test_alone_against_a_best_score_that_is_kept(box):
    def play(right_picks):
        box.press("go")
        for _ in range(right_picks):
            assert len(set(box.screen.choices)) == 6
            box.press(box.screen.choices.index(box.game["covered"][0]) + 1)
        box.press(box.screen.choices.index(box.game["covered"][1]) + 1, "undo")
        assert box.event.reason == "no-undo"
        box.press("go")
        return box.screen.best, box.screen.new_best

    box.start_hop_to_it("cat", way="alone")
    assert play(5) == (5, True)
    box.pull_the_plug()
    box.start_hop_to_it("cat")
    assert play(3) == (5, False)


def test_one_player_gets_extra_time_and_a_score_is_fixed(box):
    box.press(2, "rabbit", "owl", "stop")
    box.choose("extra-time")
    box.press("rabbit", "go", "go", "go")
    assert box.scene.countdown.seconds == 45
    box.press("stop", "go", "stop")
    box.choose("fix-score")
    box.press("rabbit", 2, 2, "go", "go")
    assert (box.scene.countdown.seconds, box.player("rabbit")["scores"]) == (30, [2])


def test_the_pictures_are_offered_until_they_have_been_seen(box):
    box.press(2)
    assert box.screen.offers_pictures
    box.press("hourglass")
    seen = set()
    while isinstance(box.screen, Picture):
        seen.add(box.screen.token)
        box.wait(1)
    assert seen == set(range(1, 22)) and not box.screen.offers_pictures


def test_a_turn_started_by_mistake_can_be_taken_again(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "stop", "stop")
    box.choose("redo-turn")
    assert (box.game["phase"], box.game["current"], len(rows(box))) == ("studying", "Rabbit", 2)


def test_two_who_each_play_alone_hear_who_won(box):
    box.start_hop_to_it("rabbit", "owl", way="alone")
    box.press("go")
    box.press(box.screen.choices.index(box.game["covered"][0]) + 1)
    box.press("stop", "go", "go", "stop", "go")
    assert any("Rabbit" in line.text for line in calls(box.scene))


def said(box):
    return " ".join(line.text for line in calls(box.scene))


def pick_right(box, count):
    for _ in range(count):
        box.press(box.screen.choices.index(box.game["covered"][0]) + 1)


@pytest.mark.parametrize("ending", ["key", "phone", "sand"])
def test_real_tokens_keep_every_right_answer_and_ask_for_no_verdict(box, ending):
    box.start_hop_to_it("rabbit", "owl", way="tokens")
    box.press("go")
    lift(box, 5)
    if ending == "key":
        box.press("stop")
    elif ending == "phone":
        box.tap(EndTurn(last_counts=True))
    else:
        box.wait(30)
    assert box.screen.right is None and "5 points" in said(box) and "right?" not in said(box)
    box.press("go")
    assert box.player("rabbit")["scores"] == [5]


def test_with_real_tokens_the_count_can_be_given_at_the_end(box):
    box.start_hop_to_it("rabbit", "owl", way="tokens")
    box.press("go", gap=31)
    assert "How many were right?" in said(box)
    box.press(1, 3, 2, 2, 2, 1, 3, "undo", gap=0.3)
    box.pull_the_plug()
    box.press("go", "go", "go", "stop")
    assert (box.tap(Count(22)), box.tap(Count(9))) == ("bad-value", None)
    box.press("go")
    assert [player["scores"] for player in box.game["players"]] == [[7], [9]]
    assert box.game["winners"] == ["Owl"] and box.replayed() == box.game
    assert box.tap(Count(3)) == "not-now"


@pytest.mark.parametrize("phone", [False, True])
def test_a_wrong_answer_just_after_the_sand_costs_one_point(box, phone):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "go", "go")
    box.wait(box.scene.countdown.ends_at - box.loop.time() + 0.5)
    if phone:
        box.tap(EndTurn(last_counts=False))
    else:
        box.press("stop", 2)
    box.press("go")
    assert box.player("rabbit")["scores"] == [2]


@pytest.mark.parametrize("way", ["screen", "tokens"])
def test_a_wiped_turn_comes_back_until_the_next_flip(box, way):
    box.start_hop_to_it("rabbit", "owl", way=way)
    box.press("go", "go", "go")
    box.wait(40)
    verdict = box.screen
    box.press("stop")
    box.choose("redo-turn")
    box.pull_the_plug()
    box.press("go", "undo")
    assert box.screen == verdict and box.replayed() == box.game
    box.press("stop")
    box.choose("redo-turn")
    box.press("go", "undo")
    assert (box.event.reason, box.screen.phase) == ("no-undo", "running")


def test_removing_the_player_who_studies_is_undone_in_the_menu(box):
    box.start_hop_to_it("rabbit", "owl")
    before = box.screen
    box.press("stop")
    box.choose("players")
    box.press("rabbit")
    assert box.game["current"] == "Owl"
    box.press("undo", "go")
    assert box.screen == before


def test_a_player_removed_in_their_turn_gets_it_back_with_its_sand_and_its_discs(box):
    box.start_hop_to_it("rabbit", "owl", "cat")
    box.press("go", "go", gap=5)
    before = box.screen
    box.tap(Remove(0))
    box.wait(60)
    box.tap(Remove(1))
    box.press("undo", "undo")
    assert box.screen == before
    assert box.scene.countdown.ends_at - box.loop.time() == pytest.approx(19.4, abs=0.1)


@pytest.mark.parametrize("page", [False, True])
def test_a_double_click_flips_once_and_lifts_one_disc(box, page):
    box.start_hop_to_it("rabbit", "owl")
    box.wait(2)
    for score in range(3):
        for gap in 0.25, 0.8:
            if page:
                box.tap(Go())
                box.wait(gap)
            else:
                box.press("go", gap=gap)
        assert (box.screen.phase, box.screen.score) == ("running", score)


def test_a_double_click_is_one_pick(box):
    box.start_hop_to_it("cat", way="alone")
    box.press("go")
    for score in range(1, 4):
        key = box.screen.choices.index(box.game["covered"][0]) + 1
        box.press(key, key, gap=0.3)
        box.wait(0.5)
        assert (box.screen.phase, box.screen.score) == ("running", score)


def test_just_me_gives_way_when_a_friend_joins(box):
    box.start_hop_to_it("cat", way="alone")
    box.press("go", "stop", "go", "go", "owl")
    assert box.scene.options[0].value == "screen"
    box.press("undo")
    assert box.scene.options[0].value == "alone"
    box.press("owl", "go")
    assert box.screen.way == "screen"
    box.press("go", "stop", "go", "go", "stop", "go", "go", "go")
    assert (box.screen.way, box.screen.phase) == ("screen", "studying")


def test_alone_only_a_turn_that_beats_the_best_turn_is_a_win(box):
    def play(*turns):
        for score in turns:
            box.press("go")
            pick_right(box, score)
            box.press("stop", "go")
        return box.screen.standings[0].score, box.screen.best, len(box.screen.winners)

    box.start_hop_to_it("cat", way="alone", rounds=2)
    assert play(3, 1) == (3, 3, 1)
    box.press("go", "go")
    assert play(2, 2) == (2, 3, 0)
    assert not any(row.won for row in box.run(box.daemon.past_games())[0].rows)
