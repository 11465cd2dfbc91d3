"""The colour lights on the virtual box's page, and choosing them on the phone."""

import pytest
from playwright.sync_api import expect

from hopbox.floor.places import ISLAND_COLOURS


def css(colour):
    return "rgb({}, {}, {})".format(*bytes.fromhex(colour[1:]))


def rings_of(sim, open_page):
    table = open_page(sim.url)
    table.get_by_role("button", name="Extras").click()
    table.get_by_role("button", name="Colour lights").click()
    return table, table.locator(".lights-twin li")


def test_a_controller_that_is_plugged_in_shows_the_islands_colours(sim, open_page):
    table, rings = rings_of(sim, open_page)
    table.get_by_role("button", name="Plug in a WLED controller").click()
    sim.press("1", "1", "go")
    for ring, colour in enumerate((*ISLAND_COLOURS, "#000000")):
        expect(rings.nth(ring)).to_have_css("border-top-color", css(colour))
    table.locator(".lights-twin").get_by_role("button", name="Unplug").click()
    expect(rings).to_have_count(0)


@pytest.mark.slow
def test_the_phone_finds_the_lights_and_is_told_which_is_which(sim, open_page):
    sim.post("/api/bench/plug", part="lights", plugged=True)
    table, rings = rings_of(sim, open_page)
    phone = open_page(f"{sim.url}/agent#{sim.pin}", viewport={"width": 390, "height": 760})

    def tap(name):
        phone.get_by_role("button", name=name).last.click()

    phone.locator("nav").get_by_role("button", name="Game").click()
    tap("Colour lights")
    expect(phone.get_by_text("13 of 13 markers")).to_be_visible()
    tap("Find lights")
    expect(phone.get_by_text("How many lights")).to_be_visible()
    phone.get_by_label("Type its IP address").fill("127.0.0.2")
    tap("Look again")
    expect(phone.get_by_role("alert").filter(has_text="own network")).to_be_visible()
    tap("Blink them")
    expect(phone.get_by_text("Light 1 of 13")).to_be_visible()
    tap("1 Aruba")
    tap("Back")
    tap("3 Crete")
    table.wait_for_function(
        "ring => getComputedStyle(ring).borderTopColor == 'rgb(255, 255, 255)'",
        arg=rings.nth(1).element_handle(),
    )
    tap("1 Aruba")
    for light in range(3, 14):
        expect(phone.get_by_text(f"Light {light} of 13")).to_be_visible()
        tap("Not in use")
    expect(phone.get_by_text("2 of 13 markers")).to_be_visible()
    sim.press("1", "1", "go")
    for ring, colour in enumerate((ISLAND_COLOURS[2], ISLAND_COLOURS[0], "#000000")):
        expect(rings.nth(ring)).to_have_css("border-top-color", css(colour))
    tap("Undo that change")
    expect(rings.nth(2)).to_have_css("border-top-color", css(ISLAND_COLOURS[2]))
