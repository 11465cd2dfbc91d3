"""A parent who reads no manual, from the first page to the certificates."""

import re

from playwright.sync_api import expect

from tests.browser import party_evening
from tests.browser.party_evening import LAPTOP, NAMES
from tests.leaving_out import need
from tests.web.looking import axe_faults, button, untranslated


def test_a_party_with_a_phone_on_a_second_host_and_a_clicker(tmp_path):
    for program in ("unshare", "nsenter", "ip", "pdftotext"):
        need(program)
    seen = party_evening.run(need("chromium"), tmp_path)

    assert 0 < seen["clicks to the game"] <= 10 and seen["limit"] == 20 * 60
    assert len(seen["kit"]) == 1 + 11 + 2 and "Caro has the birthday" in seen["kit"][0]
    assert all(name in " ".join(seen["kit"][-2:]) for name in NAMES)

    assert not seen["open at first"] and not seen["open at last"]
    assert re.fullmatch(rf"http://{LAPTOP}:8080/agent#\d{{6}}", seen["code"])
    assert seen["no pin"] == [401, 404, 404]

    assert seen["paused"] == "Paused" and seen["clicks in the game"] == 0
    assert seen["parts"][:3] == ["Dance Hop", "Memory Hop", "Captain Hop"]
    assert ["Birthday star" in page for page in seen["certificates"]] == [
        n == "Caro" for n in NAMES
    ]
    assert all(name in page for name, page in zip(NAMES, seen["certificates"], strict=True))
    assert seen["errors"] == seen["faults"] == []


def test_the_guests_are_put_right_and_a_reload_keeps_every_choice(sim, open_page):
    page = open_page(sim.url)
    button(page, "Start a party").click()
    page.get_by_label("The children's age").select_option(label="8")
    page.locator("#guests").press_sequentially("Mya\nBen\nOops\n")
    page.get_by_label("Name: Mya").fill("Maya")
    button(page, "Delete Oops").click()
    button(page, "Delete Ben").click()
    expect(page.locator("#guest-count")).to_have_text("1 child")
    page.locator(".guest-tools").get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Taken back: Deleted: Ben")).to_be_visible()
    page.get_by_label("Whose birthday?").select_option(label="Maya")
    page.get_by_label("Turning").select_option(label="5")
    page.get_by_label("On the phone.").check()
    page.locator("#guests").fill("1. Maya\n2. Ben (no nuts)\n")
    page.get_by_label("The children's age").select_option(label="7")
    page.get_by_label("The children's age").select_option(label="8")
    expect(page.locator(".guest-tools button").last).to_have_attribute("title", re.compile("8"))
    expect(page.locator("#left-out")).to_contain_text("(no nuts)")
    page.locator("#guests").fill("Cy")
    with page.expect_popup() as opened:
        button(page, "Open the big screen").click()
    opened.value.get_by_role("button", name="Drag this window").wait_for()
    assert axe_faults(page) == untranslated(page) == []

    page.reload()
    page.locator("#party-again").click()
    expect(page.get_by_label("On the phone.")).to_be_checked()
    expect(page.get_by_label("Turning").locator(":checked")).to_have_text("5")
    expect(page.get_by_label("The children's age").locator(":checked")).to_have_text("8")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    page.locator(".step.play .go").click()
    expect(page.locator("#party")).to_have_count(0)
    assert [each["player"]["name"] for each in sim.scene["standings"]] == ["Maya", "Ben", "Cy"]
