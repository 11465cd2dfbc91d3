"""Taps as people make them: late, twice, from two phones and over a slow network."""

import pytest
from playwright.sync_api import expect

from hopbox.engine.intents import Go
from tests.box import JAMAICA, MADAGASCAR
from tests.browser.phone import (
    SlowNetwork,
    ask_about_jamaica,
    caught_up,
    later,
    notice,
    open_phone,
    roll_for_stamps,
    scores,
    sent,
    stamps,
    start,
    start_a_turn,
    tap,
)
from tests.web.looking import SMALL_PHONE, button
from tests.web.names import names

TWO = ("Ana", "Ben")
MOVED_ON = "The game has moved on."


def until_asked_about(box, island):
    for _ in range(600):
        if box.state["asking"] == island:
            return
        box.wait(0.1)
    raise AssertionError(f"auto pace never came to island {island}")


def end_the_turn(page, served, how="Stop"):
    tap(page, served, how)
    tap(page, served, "Confirm")


def test_a_double_tap_is_sent_once(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, TWO))
    page = open_phone(open_page, served)
    later(5000, page)
    sent(page, served, button(page, "Next").dblclick)
    tap(page, served, "Pause")
    assert [type(tap.intent).__name__ for tap in served.taps] == ["Go", "Pause"]
    assert served.scene.behind.asking == MADAGASCAR


def test_a_double_tap_that_sees_the_next_question_does_not_answer_it(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, TWO))
    page = open_phone(open_page, served)
    for wait in (5000, 400):
        later(wait, page)
        tap(page, served, "Next")
    assert served.box.state["asking"] == MADAGASCAR


def test_a_double_tap_on_a_slow_network_acts_once_and_is_not_scolded(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, TWO))
    page = open_phone(open_page, served)
    network = SlowNetwork(page, served)
    for name in ("Ana", "Ana", "Next", "Next"):
        later(400, page)
        button(page, name).tap()
    expect(button(page, "Ana")).to_have_attribute("aria-pressed", "true")
    network.deliver(3)
    assert (stamps(served.box), served.box.state["asking"]) == ({"Ana": [JAMAICA]}, MADAGASCAR)
    expect(notice(page)).to_have_count(0)


def test_two_phones_that_tap_the_same_child_give_one_stamp(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, ("Ana", "Ben", "Caro")))
    one, other = open_phone(open_page, served), open_phone(open_page, served)
    for name, apart in (("Ana", 100), ("Ben", 400)):
        later(5000, one, other)
        tap(one, served, name)
        caught_up(served, other)
        later(apart, other)
        button(other, name).tap()
    tap(other, served, "Caro")
    assert stamps(served.box) == {"Ana": [JAMAICA], "Ben": [JAMAICA], "Caro": [JAMAICA]}
    later(1000, other)
    tap(other, served, "Ben")  # with time to see the stamp, a tap takes it back
    assert set(stamps(served.box)) == {"Ana", "Caro"}


def test_next_on_two_phones_skips_no_island(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, TWO))
    one, other = open_phone(open_page, served), open_phone(open_page, served)
    later(5000, one, other)
    tap(one, served, "Next")
    served.box.wait(4)  # so that it is the page, and no guard of the box's, that is tested
    caught_up(served, other)
    later(450, other)
    tap(other, served, "Next")
    expect(other.locator("footer .notice")).to_have_text(MOVED_ON)
    assert served.box.state["asking"] == MADAGASCAR


@pytest.mark.parametrize("late", [0, 600])
def test_a_tap_just_after_auto_pace_moves_on_stamps_the_island_before(open_page, served, late):
    served.play(lambda box: ask_about_jamaica(box, names(28), auto=True))
    page = open_phone(open_page, served)
    aimed_at = served.scene.version
    later(5000, page)
    served.play(lambda box: until_asked_about(box, MADAGASCAR))
    caught_up(served, page)
    later(late, page)
    tap(page, served, "Ana Abe")
    assert served.taps[-1].seen == aimed_at
    later(800, page)
    tap(page, served, "Ben Bell")
    assert stamps(served.box) == {"Ana Abe": [JAMAICA], "Ben Bell": [MADAGASCAR]}


def test_a_tap_whose_answer_is_lost_is_sent_again_under_the_same_id(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    page = open_phone(open_page, served)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/tap", lose_the_answer, times=1)
    assert tap(page, served, "Roll") == Go()
    first, second = served.taps
    assert first == second
    assert served.scene.screen.rolls == 1


@pytest.mark.parametrize("apart", [800, 400])
def test_eight_right_answers_score_eight_on_a_slow_network(open_page, served, apart):
    served.play(lambda box: start_a_turn(box, TWO, way="tokens"))
    page = open_phone(open_page, served)
    network = SlowNetwork(page, served)
    for count in range(8):
        later(apart, page)
        served.box.wait(apart / 1000)
        button(page, "Right!").tap()
        if count:  # each arrives only after the next was made
            network.deliver()
    network.deliver()
    page.unroute("**/api/tap")
    later(1000, page)
    tap(page, served, "Stop")
    expect(page.locator(".headline p")).to_have_text("8 right")
    served.box.wait(4)
    later(4000, page)
    tap(page, served, "Confirm")
    assert scores(served.box) == [[8], []]


def test_a_double_tap_is_one_answer_and_the_count_can_be_put_right(open_page, served):
    served.play(lambda box: start_a_turn(box, TWO, way="tokens"))
    page = open_phone(open_page, served)
    later(1000, page)
    tap(page, served, "Right!")
    later(250, page)
    button(page, "Right!").tap()
    later(1000, page)
    tap(page, served, "Stop")
    expect(page.get_by_role("group", name="How many were right?")).to_contain_text("1")
    for name in ("More", "More", "Less", "More", "Confirm"):
        later(1000, page)
        tap(page, served, name)
    assert scores(served.box) == [[3], []]


@pytest.mark.parametrize(
    ("way", "go", "ending", "score"),
    [
        ("tokens", "Right!", "Stop", 4),
        ("screen", "Lift the disc", "Stop", 4),
        ("screen", "Lift the disc", "That one was wrong", 3),
    ],
)
def test_the_host_who_taps_what_the_words_say_gets_the_right_score(
    open_page, served, way, go, ending, score
):
    served.play(lambda box: start_a_turn(box, TWO, way=way))
    page = open_phone(open_page, served, **SMALL_PHONE)
    for _ in range(4):
        tap(page, served, go)
    expect(button(page, ending)).to_be_in_viewport(ratio=1)
    end_the_turn(page, served, ending)
    assert scores(served.box) == [[score], []]


def test_five_quick_taps_on_more_add_five(open_page, served):
    served.play(lambda box: start_a_turn(box, TWO))
    page = open_phone(open_page, served)
    end_the_turn(page, served)
    button(page, "Players").tap()
    button(page, "Ana").tap()
    network = SlowNetwork(page, served)
    for count in range(5):
        later(300, page)
        button(page, "More").tap()
        if count >= 3:
            network.deliver()
    expect(page.get_by_role("dialog").locator("output")).to_have_text("5")
    network.deliver(3)
    assert scores(served.box) == [[5], []]


def test_a_question_that_opens_on_another_tab_is_shown_and_not_skipped(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    page = open_phone(open_page, served, **SMALL_PHONE)
    button(page, "Players").tap()
    served.play(roll_for_stamps)
    question = button(page, "Who stands on Jamaica?")
    expect(question).to_be_in_viewport(ratio=1)
    button(page, "Answer").tap()
    expect(page.locator(".question h2")).to_have_text("Who stands on Jamaica?")
    assert served.taps == []

    button(page, "Players").tap()
    button(page, "Ben").tap()
    page.get_by_label("Name", exact=True).fill("Benji")
    expect(question).to_be_in_viewport(ratio=1)
    sent(page, served, question.tap)
    tap(page, served, "Benji")
    assert stamps(served.box) == {"Benji": [JAMAICA]}


def test_auto_pace_says_that_it_waits_after_undo(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, TWO, auto=True))
    page = open_phone(open_page, served)
    tap(page, served, "Ana")
    expect(page.locator(".held")).to_have_count(0)
    tap(page, served, "Undo")
    expect(page.locator(".held")).to_contain_text("Press the green button")
    served.box.wait(4)
    tap(page, served, "Next")
    expect(page.locator(".held")).to_have_count(0)
    while not served.scene.countdown:
        served.box.wait(0.5)
    expect(page.locator(".keys .seconds")).to_be_visible()


def test_just_me_can_be_played_from_what_the_phone_shows(open_page, served):
    served.play(lambda box: start(box, "hop-to-it", ["Ana"], way="alone"))
    page = open_phone(open_page, served, **SMALL_PHONE)
    covered = page.locator(".token").all_text_contents()
    tap(page, served, "Start the sand")
    for _ in range(5):
        coming = page.locator(".next .token")
        expect(coming).to_be_in_viewport(ratio=1)
        expect(page.locator(".six button").last).to_be_in_viewport(ratio=1)
        covered.append(coming.text_content())
        served.box.wait(2)
        tap(page, served, covered.pop(0))
    expect(page.locator(".headline p")).to_have_text("5 right")
    assert served.scene.screen.phase == "running"


def test_start_the_sand_just_after_the_hourglass_is_turned_scores_no_point(open_page, served):
    served.play(lambda box: start(box, "hop-to-it", TWO, way="tokens"))
    page = open_phone(open_page, served)
    later(5000, page)
    served.box.press("hourglass")
    caught_up(served, page)
    later(400, page)
    assert tap(page, served, "Right!") == Go()
    assert served.scene.screen.score == 0


def test_taps_that_run_on_past_the_end_of_a_turn_confirm_nothing(open_page, served):
    served.play(lambda box: start_a_turn(box, TWO, way="tokens", seconds=15))
    served.box.wait(10)
    page = open_phone(open_page, served)
    for _ in range(8):
        served.box.wait(1.3)
        later(1300, page)
        with page.expect_response("**/api/tap"):
            page.locator(".keys .go").tap(force=True)
        caught_up(served, page)
    expect(page.locator(".headline h2")).to_have_text("Ana's turn is over")
    assert scores(served.box) == [[], []]
