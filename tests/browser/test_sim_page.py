"""The virtual box's page: what it shows, and each way to work it."""

import io
import re
from urllib.request import urlopen

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.sim_player import SMALL, Finger, Player, middle

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
WINDOWS = [(1280, 600), (1366, 650), (1920, 970), (1024, 768), (768, 1024), (390, 780), (844, 390)]
LIT_PIXELS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, 768, 384);
  const isLit = (_, i) => data[4 * (6 * (i >> 7) * 768 + 6 * (i % 128)) + 3] > 0;
  return Array.from({ length: 128 * 64 }, isLit);
}"""
SPILLS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const box = document.querySelector("#box").getBoundingClientRect();
  const keys = [...document.querySelectorAll(".key")].map((key) => key.getBoundingClientRect());
  return scrollWidth > innerWidth || scrollHeight > innerHeight
    || keys.some((key) => key.bottom > box.bottom || key.right > box.right);
}"""


def islands_of(state):
    return [hopper["island"] for hopper in state["game"]["players"]]


@pytest.mark.slow
def test_the_oled_and_the_cables(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL))
    page = player.page
    sim.post("/api/bench/plug", part="die", plugged=True)
    player.press("stop", "stop")

    def is_as_sent():
        with urlopen(f"{sim.url}/api/bench/oled.png") as answer:
            sent = Image.open(io.BytesIO(answer.read())).convert("L").tobytes()
        return page.locator("#oled").evaluate(LIT_PIXELS) == [pixel > 0 for pixel in sent]

    assert any(is_as_sent() for _ in range(100))
    assert any(page.locator("#oled").evaluate(LIT_PIXELS))

    display, die = (page.get_by_role("switch", name=name) for name in ("Display", "Die"))
    player.answer(display.click)
    expect(display).not_to_be_checked()
    assert not any(page.locator("#oled").evaluate(LIT_PIXELS))
    assert player.answer(die.click)["die"] == "built-in"
    expect(die).not_to_be_checked()
    player.press("go")
    page.locator(".die").click()
    expect(page.locator("#notice")).to_contain_text("built-in die")
    assert player.answer(die.click)["die"] == "serial"

    player.press("1", "1", "go")
    player.answer(page.locator(".die").click)
    expect(page.locator(".plates")).to_be_visible()
    expect(page.locator(".die")).to_have_attribute("data-face", re.compile("[1-6]"))
    page.wait_for_function(
        "() => document.querySelectorAll('.die .lit').length"
        " === 4 * document.querySelector('.die').dataset.face"
    )


def test_the_keyboard_alone(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL))
    player.type("5", "1", "2", " ")
    player.sees(hint="pick-island")
    player.pawn(0).focus()
    assert islands_of(player.type("ArrowRight", "ArrowLeft")) == [10, None]
    player.pawn(1).focus()
    for key in ("Enter", "Tab", "Tab"):
        player.page.keyboard.press(key)
    assert islands_of(player.type("Enter")) == [10, 3]
    assert islands_of(player.type("u")) == [10, None]
    assert player.type("s")["screen"] == "menu"
    player.press("5")
    assert player.type(" ")["screen"] == "game", "after a click, the space bar is still GO"


def test_a_phone_by_touch(sim, open_page):
    player = Player(open_page(sim.url, **PHONE))
    page = player.page
    player.answer(page.locator(".start").tap)
    player.pawn(1).tap()
    assert islands_of(player.answer(player.spot(5).tap)) == [None, 5]

    flicked = player.answer(lambda: Finger(page).flick(player.pawn(0), player.spot(9)))
    assert islands_of(flicked) == [9, 5]

    player.answer(player.key("go").tap)
    expect(player.pawn(1)).to_have_attribute("data-at", "11")
    player.pawn(1).tap()
    refusal = player.answer(player.spot(2).tap)
    assert refusal["reason"] == "in-airport"
    expect(page.locator("#notice")).to_have_text(refusal["error"])
    expect(player.pawn(1)).to_have_attribute("data-at", "11")


def test_a_tap_straight_after_a_flicked_pawn_is_not_lost(sim, open_page):
    player = Player(open_page(sim.url, **PHONE))
    player.answer(player.page.locator(".start").tap)
    finger, stop = Finger(player.page), middle(player.key("stop"))
    finger.flick(player.pawn(0), player.spot(9))
    finger.tap(stop)
    player.sees(screen="Menu")
    assert islands_of(sim.state) == [9, None]


@pytest.mark.slow
def test_on_the_floor_the_pawns_act_out_the_calls(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL, reduced_motion="reduce"))
    sim.press("1", "1", "2")
    tap = {"do": "choose", "option": "die", "value": "keyed"}
    sim.post("/api/bench/tap", id="keyed", seen=sim.scene["version"], intent=tap)
    player.press("go")
    player.sees(hint="key-face")
    player.drag(player.pawn(0), player.spot(3))
    player.drag(player.pawn(1), player.spot(5))
    assert islands_of(sim.state) == [None, None]

    player.press("2")  # Crete and Fiji
    expect(player.pawn(0)).to_have_attribute("data-at", "11")
    player.press("undo")
    expect(player.pawn(0)).to_have_attribute("data-at", "3")

    assert player.press("6", "3")["asking"] == 5
    expect(player.page.locator(".key.suggested")).to_have_attribute("data-button", "2")
    player.drag(player.pawn(1), player.spot(6))
    expect(player.page.locator(".key.suggested")).to_have_count(0)
    lit = "[...document.querySelectorAll('.map-spot.lit')].map((s) => s.dataset.place)"
    player.until(f"{lit} == '5'")


@pytest.mark.slow
def test_it_fits_each_window_and_passes_axe(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL, reduced_motion="reduce"))
    page = player.page
    for presses, screen in (((), "Home"), (("5", *"123456", "go", "1"), "Islands")):
        if presses:
            sim.press(*presses)
        player.sees(screen=screen)
        assert page.evaluate("document.getAnimations().length") == 0
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()
        assert not re.search(r"page\.sim|hint\.|preset\.", page.locator("body").inner_text())
        for width, height in WINDOWS:
            page.set_viewport_size({"width": width, "height": height})
            assert not page.evaluate(SPILLS), (width, height)
        page.set_viewport_size(SMALL)


def test_names_stay_text_the_links_work_and_a_stopped_box_is_named(sim, open_page):
    player = Player(open_page(sim.url, viewport=SMALL))
    page = player.page
    expect(page.locator("#agent-link")).to_have_attribute("href", re.compile(f"/agent#{sim.pin}$"))
    expect(page.locator("#screen-link")).to_have_attribute("href", "/screen")

    page.get_by_role("button", name="Games").click()
    player.answer(page.locator("#games").get_by_role("button", name="Table Hop").click)
    roster = {"do": "roster", "names": ["<b>Al</b>", "Zoë"]}
    sim.post("/api/bench/tap", id="roster", seen=sim.scene["version"], intent=roster)
    sim.press("go")
    expect(page.locator(".passport .name")).to_have_text(["<b>Al</b>", "Zoë"])

    sim.stop()
    expect(page.locator("#notice")).to_contain_text("has stopped")
