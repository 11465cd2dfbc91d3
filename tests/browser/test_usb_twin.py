"""The cards and USB keys on the virtual box's page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


@pytest.mark.slow
def test_arcade_buttons_are_taught_and_children_join_by_card(sim, open_page):
    page = open_page(sim.url)
    page.get_by_role("button", name="Extras").click()
    page.get_by_role("button", name="Cards and USB keys").click()
    twin = page.locator(".usb")

    def press(part, *keys):
        twin.get_by_role("button", name=part, exact=True).click()
        for key in keys:
            with page.expect_response("**/api/bench/key"):
                twin.locator(f"[data-key={key}]").click()

    go, spare = "BTN_TRIGGER_HAPPY1", "BTN_TRIGGER_HAPPY2"
    press("Arcade", spare, go, go)
    press("Keypad", "KEY_KP3")
    press("Cards")
    for number, animal in [(5, "Rabbit"), (36, "Owl"), (5, "Rabbit"), (12, "Cat")]:
        card = twin.locator(".usb-cards button").nth(number - 1)
        card.click()
        expect(card).to_have_accessible_name(f"Card {number}: {animal}")
    assert Axe().run(page, context=".usb").violations_count == 0
    press("Arcade", go)
    assert [player["name"] for player in sim.state["game"]["players"]] == ["Rabbit", "Owl", "Cat"]
    press("Clicker", "KEY_PAGEUP")
    assert sim.state["screen"] == "lobby"
