"""The Travel Agent's page in front of a real box: how it looks, and what each control asks for."""

import pytest
from playwright.sync_api import expect

from hopbox.engine.intents import Choose, Go, Number
from hopbox.games.hop_to_it.intents import Score
from hopbox.games.island_hop.intents import Claim, Hop
from tests.box import JAMAICA, MADAGASCAR
from tests.browser.phone import (
    UNHURRIED,
    ask_about_jamaica,
    caught_up,
    clipped,
    open_phone,
    roll_for_stamps,
    sent,
    start,
    start_a_turn,
    tap,
    upload,
)
from tests.web.looking import PHONE, SMALL_PHONE, axe_faults, button, untranslated
from tests.web.looks import LOOKS, speak
from tests.web.names import AWKWARD, names
from tests.web.served import ask

TWO = ("Ana", "Ben")


def look(page, served, name):
    served.play(LOOKS[name])
    caught_up(served, page)


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "es"])
def test_every_look_is_worded_and_fits_a_small_phone(open_page, served, language):
    served.play(lambda box: speak(box, language))
    page = open_phone(open_page, served, **SMALL_PHONE, reduced_motion="reduce")
    for name in LOOKS:
        look(page, served, name)
        for tab in (1, 2, 0):
            page.evaluate("(tab) => document.querySelectorAll('nav button')[tab].click()", tab)
            assert untranslated(page) == clipped(page) == [], name


def test_it_passes_axe(open_page, served):
    page = open_phone(open_page, served)
    for name in ("home", "extra-time", "table", "verdict", "asking-28", "winner"):
        look(page, served, name)
        assert axe_faults(page) == [], name
    button(page, "Results").click()
    button(page, "Certificate").wait_for()
    assert axe_faults(page) == []
    button(page, "Players").click()
    button(page, "Ana Abe").click()
    assert axe_faults(page) == []
    button(page, "Close").click()
    look(page, served, "lobby-empty")
    button(page, "Class list").click()
    assert axe_faults(page) == []
    upload(page, b"Ana\nAna\nBen")
    button(page, "Use 3 names").wait_for()
    assert axe_faults(page) == []


def test_the_pin_is_asked_for_kept_and_never_left_in_the_address(open_page, served):
    page = open_page(f"{served.url}/agent", **PHONE)
    field = page.get_by_role("textbox", name="Enter the box's PIN")
    field.fill(f"{(int(served.pin) + 1) % 10**6:06}")
    button(page, "Join").click()
    expect(page.locator(".problem")).to_have_text("That is not the PIN.")
    assert axe_faults(page) == []
    field.fill(f"{served.pin[:3]} {served.pin[3:]}")
    button(page, "Join").click()
    expect(button(page, "Players")).to_be_visible()
    page.reload()
    expect(button(page, "Players")).to_be_visible()
    assert open_phone(open_page, served).url == f"{served.url}/agent"


def test_when_all_are_signed_out_the_page_asks_for_the_new_pin(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    page = open_phone(open_page, served)
    served.run(served.pages.lock.sign_out_all())
    new = served.pages.lock.pin
    button(page, "Roll").tap()
    expect(page.locator(".problem")).to_contain_text("This device is not signed in")
    page.goto(f"{served.url}/agent#{new}")  # the QR code, scanned into the same tab
    assert tap(page, served, "Roll") == Go()
    assert len(served.taps) == 1


def test_a_class_of_28_is_on_one_phone_screen_and_a_stamp_is_one_tap(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, names(28)))
    page = open_phone(open_page, served)
    expect(page.locator(".claims button")).to_have_text(sorted(names(28)))
    expect(page.locator(".claims button").last).to_be_in_viewport(ratio=1)
    assert tap(page, served, "Kai Kim") == Claim(10, JAMAICA)
    page.get_by_role("button", name="Madagascar").tap()
    expect(button(page, "Kai Kim")).to_be_disabled()
    assert tap(page, served, "Ana Abe") == Claim(0, MADAGASCAR)
    tap(page, served, "Next")
    assert tap(page, served, "Ana Abe") == Claim(0, MADAGASCAR, stands=False)


def test_among_500_a_search_finds_anyone_and_outlasts_a_new_scene(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, [*names(499), "Zoë Brontë"]))
    page = open_phone(open_page, served)
    expect(page.locator("main")).to_contain_text("440 more")
    page.get_by_role("searchbox").press_sequentially("bron z")
    served.do("claim", player=3, island=JAMAICA)
    caught_up(served, page)
    page.keyboard.type("oe")
    expect(page.locator(".claims button")).to_have_text(["Zoë Brontë"])
    assert tap(page, served, "Zoë Brontë") == Claim(499, JAMAICA)


def test_each_control_of_island_hop_asks_for_what_it_says(open_page, served):
    served.box.press("5", "rabbit", "owl")
    page = open_phone(open_page, served)

    def pick(label, choice):
        return sent(page, served, lambda: page.get_by_label(label).select_option(label=choice))

    assert pick("Time limit in minutes", "15") == Choose("minutes", 15)
    assert pick("Time limit in minutes", "off") == Choose("minutes", 0)
    assert sent(page, served, page.get_by_label("Auto pace").tap) == Choose("auto", True)
    expect(page.get_by_label("Auto pace")).to_be_checked()
    assert pick("Die", "we throw it") == Choose("die", "keyed")
    tap(page, served, "Start")
    assert pick("Owl's island", "Tahiti") == Hop(1, 9)
    served.box.press("rabbit", "go", gap=2)
    assert tap(page, served, "5") == Number(5)


def test_each_control_of_hop_to_it_asks_for_what_it_says(open_page, served):
    served.play(lambda box: start_a_turn(box, TWO, rounds=3))
    served.box.press(*("go", "stop", "1", "go", "go") * 3, "go", "stop", "1", gap=4)
    page = open_phone(open_page, served)
    assert tap(page, served, "No") == Number(2)
    button(page, "Players").tap()
    button(page, "Ana").tap()
    more = page.get_by_role("group", name="Turn 2").get_by_label("More")
    assert sent(page, served, more.tap) == Score(0, 1, 2)


def test_awkward_names_stay_text(open_page, served):
    def win_together(box):
        for player in range(5):
            ask(box, "claim", player=player, island=JAMAICA)
        box.press("go", "go", gap=4)

    served.do("open", preset="island-hop")
    served.do("choose", option="stamps", value=1)
    served.do("choose", option="ties", value="shared")
    page = open_phone(open_page, served)
    for step in (
        lambda box: ask(box, "roster", names=AWKWARD),
        lambda box: box.press("go", gap=4),
        roll_for_stamps,
        win_together,
        lambda box: start_a_turn(box, AWKWARD),
    ):
        served.play(step)
        caught_up(served, page)
        assert set(page.locator("main li bdi").all_text_contents()) == set(AWKWARD)
    expect(page.locator(".headline h2")).to_have_text("<b>Al</b> is playing")
    button(page, "Results").tap()
    expect(page.locator(".won")).to_have_text("<b>Al</b>, =Sum, -v, Zoë, and 李明")


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "stamp"), ("reduce", "none")])
def test_reduced_motion_stills_the_stamp(open_page, served, motion, animation):
    served.play(lambda box: ask_about_jamaica(box, TWO))
    page = open_phone(open_page, served, **PHONE, reduced_motion=motion)
    tap(page, served, "Ana")
    expect(page.locator(".claims .icon").first).to_have_css("animation-name", animation)


def test_without_the_box_the_keys_rest_and_then_it_catches_up(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    page = open_phone(open_page, served)
    served.run(served.server.stop())
    expect(page.locator(".offline")).to_have_text("Looking for the box…")
    expect(button(page, "Roll")).to_be_disabled()
    served.play(roll_for_stamps)
    served.run(served.server.start())
    expect(page.locator(".question h2")).to_have_text("Who stands on Jamaica?")
    expect(button(page, "Next")).to_be_enabled()


def test_a_game_with_no_view_of_its_own_can_be_played(open_page, served):
    served.play(lambda box: start(box, "hop-to-it", ["Ana"]))
    page = open_phone(open_page, served, **SMALL_PHONE)
    page.route("**/api/views", lambda route: route.fulfill(json={"games": {}}))
    page.reload()
    page.evaluate(UNHURRIED)
    expect(page.locator(".headline h2")).to_have_text("Turn the hourglass or GO")
    for name in ("Start the sand", "Lift the disc", "Lift the disc", "Stop", "No", "Confirm"):
        tap(page, served, name)
        assert untranslated(page) == clipped(page) == []
        served.box.wait(3)
    expect(page.locator("main li")).to_have_text("Ana1")


A_DEVICES_PAGE = """
export const title = "menu.volume";
export function mount(element, { post }) {
  const show = (text) => element.append(text);
  post("hello", { to: 1 }).then(({ text }) => show(text));
  post("fail").catch((error) => show(error.message));
  return () => (document.body.dataset.tidied = "yes");
}
"""


def test_a_device_brings_its_own_small_page(open_page, served):
    page = open_phone(open_page, served)
    posted = []

    def hello(route):
        posted.append((route.request.post_data_json, route.request.headers["hopbox-pin"]))
        route.fulfill(json={"text": "Hello."})

    script = {"body": A_DEVICES_PAGE, "content_type": "text/javascript"}
    page.route("**/api/devices", lambda route: route.fulfill(json=["missing", "bell"]))
    page.route("**/devices/bell/agent.js", lambda route: route.fulfill(**script))
    page.route("**/bell/hello", hello)
    page.route("**/bell/fail", lambda route: route.fulfill(status=422, json={"error": "No bell."}))
    button(page, "Game").tap()
    button(page, "Volume").tap()
    for text in ("Hello.", "No bell."):
        expect(page.get_by_role("dialog", name="Volume")).to_contain_text(text)
    [(sent, sign_in)] = posted
    assert sent == {"to": 1}
    assert page.request.get(f"{served.url}/api/games", headers={"Hopbox-Pin": sign_in}).ok
    button(page, "Close").tap()
    expect(page.locator("body")).to_have_attribute("data-tidied", "yes")
