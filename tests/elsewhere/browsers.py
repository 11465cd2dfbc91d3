"""`make test-browsers`: the main path of the three pages in Firefox and WebKit.

The pictures go to out/browsers/.
"""

from pathlib import Path

import pytest

from tests.browser.phone import CLIPPED, UNHURRIED
from tests.browser.test_screen import SPILLING
from tests.elsewhere.engines import Firefox, WebKit
from tests.web.looks import LOOKS
from tests.web.served import Served

PICTURES = Path(__file__).parents[2] / "out/browsers"
LAPTOP, IPAD, PHONE = (1366, 850), (1024, 810), (500, 900)  # Neither browser has a narrower window.
MOST_STEPS = 200


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def engine(request, tmp_path_factory):
    browser = request.param(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def browser(engine):
    yield engine
    assert engine.js("window.faults") == []


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "saves") as served:
        yield served


def keep_picture(browser, name):
    browser.until("document.fonts.status === 'loaded'")
    PICTURES.mkdir(parents=True, exist_ok=True)
    browser.save_picture(PICTURES / f"{type(browser).__name__.lower()}-{name}.png")


def shows(browser, moment):
    browser.until(f"document.body.dataset.moment === '{moment}'")


def come_to_rest(browser):
    browser.js(
        """document.getAnimations()
        .filter((it) => it.effect.getComputedTiming().endTime < Infinity)
        .forEach((it) => it.finish())"""
    )


def test_the_two_minute_game_on_the_virtual_box(browser, sim):
    browser.open(sim.url, *LAPTOP)
    start = browser.find(".start")
    keep_picture(browser, "sim-home")
    for step in range(MOST_STEPS):
        before = sim.scene["moment"]["id"]
        if step == 0:
            start.click()
        elif (goal := browser.find(":is(.map-spot, .key).pointed")).get_attribute("data-button"):
            goal.click()
        else:
            come_to_rest(browser)
            browser.drag(browser.find(".map-pawn.pointed"), goal)
        browser.until(f"Number(document.body.dataset.moment) > {before}")
        if step == 4:
            keep_picture(browser, "sim-playing")
        if sim.state["game"]["phase"] == "over":
            break
    browser.find(".winners", "Rabbit wins!")
    keep_picture(browser, "sim-winner")


def test_a_game_from_the_phone(browser, served, tmp_path):
    def tap(text, selector="button"):
        served.play(lambda box: box.run(box.bench.wait_out_guard("go")))
        shows(browser, served.scene.moment.id)
        taps = len(served.taps)
        browser.find(selector, text).click()
        browser.wait(lambda: len(served.taps) > taps)
        served.play(lambda box: None)
        shows(browser, served.scene.moment.id)

    browser.open(f"{served.url}/agent", *PHONE)
    browser.js(f"({UNHURRIED})()")
    browser.find("input").send_keys(served.pin)
    keep_picture(browser, "agent-pin")
    browser.find("button", "Join").click()
    (tmp_path / "class.csv").write_text("Zoë\nBen\n", "utf-8")
    browser.find("button", "Class list").click()
    browser.find("input[type=file]").send_keys(str(tmp_path / "class.csv"))
    browser.find("button", "Use 2 names")
    keep_picture(browser, "agent-class-list")
    tap("Use 2 names")
    served.do("choose", option="stamps", value=2)
    tap("Auto pace", "label")
    tap("Start")
    for _ in range(MOST_STEPS):
        state = served.box.state
        if state["game"]["phase"] == "over":
            break
        # A roll asks about two islands, and she can stand on only one.
        if state["asking"] and browser.find(".claims button", "Zoë").is_enabled():
            tap("Zoë", ".claims button")
        tap("", ".keys .go")
    assert state["game"]["winners"] == ["Zoë"]
    browser.find("nav button", "Results").click()
    browser.find("button", "Certificate")
    keep_picture(browser, "agent-results")


@pytest.mark.parametrize(
    ("page", "window", "too_big"),
    [("screen", IPAD, SPILLING), ("agent", PHONE, CLIPPED)],
    ids=["screen", "agent"],
)
def test_every_look_fits(browser, served, page, window, too_big):
    browser.open(f"{served.url}/{page}#{served.pin}", *window)
    browser.find("h1, nav")
    browser.js("void (performance.now = () => 0)")  # The page's time is then the box's.
    misfits = {}
    for name, look in LOOKS.items():
        served.play(look)
        shows(browser, served.scene.moment.id)
        come_to_rest(browser)
        keep_picture(browser, f"{page}-{name}")
        if found := browser.js(f"({too_big})()"):
            misfits[name] = found
    assert misfits == {}
