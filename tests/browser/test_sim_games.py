"""Whole games on the virtual box's page, to the winner."""

import pytest
from playwright.sync_api import expect

from tests.browser.sim_player import SMALL, Player, middle

SKIP_3 = "11"
MOST_PRESSES = 600


@pytest.mark.slow
def test_the_rulebooks_game_by_the_panel(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL, reduced_motion="reduce"))
    page = player.page
    state = player.press("1", "1", "2", "go")
    go = middle(player.key("go"))
    for _ in range(MOST_PRESSES):
        if state["game"]["phase"] == "over":
            break
        if state["asking"] and state["asking"] not in state["game"]["players"][0]["stamps"]:
            player.press("1")
        state = player.answer(lambda: page.mouse.click(*go))

    assert state["game"]["winners"] == ["Rabbit"]
    assert [len(hopper["stamps"]) for hopper in state["game"]["players"]] == [10, 0]
    expect(page.locator(".winners")).to_have_text("Rabbit wins!")
    assert player.press("undo")["game"]["winners"] == []
    expect(page.locator('.passport[data-player="0"] .stamp')).to_have_count(10)


def test_the_two_minute_game_by_following_the_hand(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL))
    page = player.page
    state = player.answer(page.locator(".start").click)
    goal = page.locator(":is(.map-spot, .key).pointed")
    seen = set()
    while state["game"]["phase"] != "over":
        player.until('document.querySelector("#hand")?.checkVisibility()')
        seen |= {"airport"} if player.pawn(1).get_attribute("data-at") == SKIP_3 else set()
        seen |= {"stamp"} if page.locator(".passport .stamp").count() else set()
        moment = page.locator("body").get_attribute("data-moment")
        if goal.get_attribute("data-button") == "go":
            state = player.press("go")
        else:
            state = player.answer(lambda: player.drag(page.locator(".map-pawn.pointed"), goal))
        assert "error" not in state
        player.until(f'document.body.dataset.moment != "{moment}"')

    assert seen == {"airport", "stamp"}
    assert state["game"]["winners"] == ["Rabbit"]
    expect(page.locator(".winners")).to_have_text("Rabbit wins!")


@pytest.mark.slow
def test_hop_to_it_with_the_hourglass_the_buzzer_and_the_voice(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL))
    page = player.page
    player.listen()
    player.press("2", "1", "2", "go")
    for name, right_answers in (("Rabbit", 3), ("Owl", 1)):
        player.sees(hint="flip")
        expect(page.locator(".turn .plate")).to_contain_text(name)
        expect(page.locator("#caption")).to_contain_text(name)
        first_picture = page.locator(".token").first.get_attribute("aria-label")
        side = player.key("hourglass").get_attribute("data-side")

        assert player.press("hourglass")["game"]["phase"] == "running"
        expect(player.key("hourglass")).not_to_have_attribute("data-side", side)
        expect(player.key("hourglass")).to_have_class("running")
        expect(page.locator(".token.disc")).to_have_count(2)
        player.press("go")
        expect(page.locator(".token.lifted")).to_have_attribute("aria-label", first_picture)
        player.press(*["go"] * right_answers, "2")  # The last of these answers was wrong.
        player.sees(hint="verdict")
        state = player.press("go")

    assert [seat["scores"] for seat in state["game"]["players"]] == [[3], [1]]
    expect(page.locator(".winners")).to_have_text("Rabbit wins!")
    player.until("heard.said.some((line) => line.includes('Owl')) && heard.notes.length > 2")
