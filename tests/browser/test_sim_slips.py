"""The virtual box's page under presses that come early, twice or a little to one side."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.sim_player import SMALL, Player, middle
from tests.web.names import names

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
CALM = {"viewport": SMALL, "reduced_motion": "reduce"}
CLIPPED = """() => {
  const shelf = document.querySelector("#shelf").getBoundingClientRect();
  return [...document.querySelectorAll("#shelf :is(.card, .name, .slot, b)")].filter((part) => {
    const card = part.parentElement.closest(".card")?.getBoundingClientRect() ?? shelf;
    const { left, right, top, bottom, height } = part.getBoundingClientRect();
    const over = [card.left - left, right - card.right, card.top - top, bottom - card.bottom];
    return height > 0 && Math.max(...over, bottom - innerHeight) > 2;
  }).map((part) => part.outerHTML.slice(0, 80));
}"""
TWIN = """
import { html } from "/static/shared/ui.js";
export const [title, icon] = ["page.sim.animal-keys", "keyboard"];
export const Twin = ({ scene, bench }) =>
  html`<button onClick=${() => bench.send("press", { button: "2" })}>${scene.hint}</button>`;
"""
tap_ids = itertools.count()


def tap(sim, do, **values):
    intent = {"do": do, **values}
    return sim.post(
        "/api/bench/tap", id=str(next(tap_ids)), seen=sim.scene["version"], intent=intent
    )


def posts_of(page):
    posts = []
    page.on("request", lambda asked: asked.method == "POST" and posts.append(asked.post_data_json))
    return posts


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    sides = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides)


def with_views(page, **views):
    listed = {"games": {}, "devices": {}, **views}
    page.route("**/api/views", lambda route: route.fulfill(json=listed))
    page.reload()


def test_nothing_behind_help_is_pressed(sim, open_page):
    player = Player(open_page(sim.url, **CALM))
    page = player.page
    player.press("1", "1", "go")
    posts, go = posts_of(page), middle(player.key("go"))
    for close in (page.mouse.click, page.mouse.dblclick, lambda *_: page.keyboard.press(" ")):
        page.get_by_role("button", name="Help").click()
        for key in "gd1":
            page.keyboard.press(key)
        close(*go)
        expect(page.locator("#help")).to_have_count(0)
    assert player.press("stop")["screen"] == "menu"
    assert [post["button"] for post in posts] == ["stop"]


def test_a_double_click_starts_one_two_minute_game_and_an_early_shake_does_no_harm(sim, open_page):
    player = Player(open_page(sim.url, **CALM))
    page = player.page
    posts = posts_of(page)
    page.locator(".start").dblclick(delay=100)
    player.sees(hint="pick-island")
    assert player.answer(page.locator(".die").click)["screen"] == "game"
    assert len(posts) == 2
    for seat, island in enumerate((3, 8)):
        expect(player.pawn(seat)).to_contain_class("pointed")
        player.answer(player.spot(island).click)
    expect(player.key("go")).to_contain_class("pointed")
    page.locator(".die").click()
    expect(player.pawn(1)).to_have_attribute("data-at", "11")


def test_a_menu_is_shown_large_and_its_lines_are_buttons(sim, open_page):
    player = Player(open_page(sim.url, **CALM))
    menu = player.page.locator("#menu")
    player.press("1", "1", "go", "stop")
    expect(menu.locator("h2")).to_contain_text("Paused")
    menu.get_by_role("button", name="New game").dblclick(delay=100)
    expect(menu.locator("h2")).to_have_text("Leave this game?")
    assert player.answer(menu.get_by_role("button", name="Yes").click)["screen"] == "home"


def test_the_two_minute_game_asks_before_it_replaces_a_game(sim, open_page):
    sim.press("1", "3", "go")
    player = Player(open_page(sim.url, viewport={"width": 1120, "height": 500}))
    page = player.page
    for answer, playing in (("No", ["Cat"]), ("Yes", ["Rabbit", "Owl"])):
        page.get_by_role("button", name="Two-minute game").dblclick(delay=100)
        expect(page.locator("#menu h2")).to_have_text("Leave this game?")
        player.answer(page.locator("#menu").get_by_role("button", name=answer).click)
        expect(page.locator("#menu")).to_have_count(0)
        expect(page.locator(".passport .name")).to_have_text(playing)


@pytest.mark.slow
def test_a_phone_has_room_for_fingers_and_eyes(sim, open_page):
    player = Player(open_page(sim.url, **PHONE, reduced_motion="reduce"))
    page = player.page
    for chip in page.locator("nav .chip:visible").all():
        assert min(chip.bounding_box()[side] for side in ("width", "height")) >= 44
    labels = page.locator(".map-name").all()
    assert labels[0].evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 12
    assert not any(overlap(*pair) for pair in itertools.pairwise(labels))

    player.answer(page.locator(".start").tap)
    for seat, island in enumerate((3, 8)):
        expect(player.pawn(seat)).to_contain_class("pointed")
        player.answer(player.spot(island).tap)
        expect(page.locator(f'.map-pawn[data-at="{island}"]')).to_have_count(1)
    expect(player.key("go")).to_contain_class("pointed")
    expect(page.locator("#hand")).to_be_visible()
    assert overlap(page.locator("#hand"), player.key("go"))
    assert not any(overlap(page.locator("#hand"), player.key(key)) for key in ("stop", "undo"))


def test_with_a_pawn_in_hand_a_tap_on_a_crowded_island_moves_it_there(sim, open_page):
    sim.press("5", *"123456", "go")
    for seat in range(6):
        tap(sim, "hop", player=seat, island=3 if seat else 9)
    player = Player(open_page(sim.url, **PHONE, reduced_motion="reduce"))
    player.pawn(0).tap()
    state = player.answer(lambda: player.page.touchscreen.tap(*middle(player.spot(3))))
    assert [hopper["island"] for hopper in state["game"]["players"]] == [3] * 6
    expect(player.page.locator('.map-pawn[aria-pressed="true"]')).to_have_count(0)


@pytest.mark.slow
def test_undoing_the_start_of_a_tie_break_puts_the_floor_pawns_back(sim, open_page):
    player = Player(open_page(sim.url, **CALM))
    sim.press("1", "1", "2")
    tap(sim, "choose", option="die", value="keyed")
    tap(sim, "choose", option="stamps", value=1)
    player.press("go")
    for seat in (0, 1):
        player.drag(player.pawn(seat), player.spot(3))
    assert player.press("6", "2", "1", "2", "go", "go")["game"]["phase"] == "tie-break"
    expect(player.page.locator('.map-pawn[data-at="0"]')).to_have_count(2)
    player.drag(player.pawn(0), player.spot(7))
    player.press("undo")
    expect(player.page.locator('.map-pawn[data-at="3"]')).to_have_count(2)


def test_arrow_keys_pass_over_the_islands_that_are_taken_in_a_tie_break(sim, open_page):
    player = Player(open_page(sim.url, **CALM))
    sim.press("5", "1", "2")
    tap(sim, "choose", option="die", value="keyed")
    tap(sim, "choose", option="stamps", value=1)
    tap(sim, "choose", option="express", value=False)
    player.press("go")
    for seat in (0, 1):
        tap(sim, "hop", player=seat, island=3)
    assert player.press("go", "6", "go", "2")["game"]["phase"] == "tie-break"

    def arrow(seat, key):
        state = player.answer(lambda: player.pawn(seat).press(key))
        expect(player.pawn(seat)).to_have_attribute(
            "data-at", str(island := state["game"]["players"][seat]["island"])
        )
        return island

    assert [arrow(0, "ArrowRight"), arrow(1, "ArrowRight"), arrow(1, "ArrowLeft")] == [1, 3, 10]


@pytest.mark.parametrize(
    ("key", "count"),
    [("2", 6), ("1", 28), *(pytest.param("1", n, marks=pytest.mark.slow) for n in (6, 9))],
)
def test_every_passport_and_score_is_in_sight(sim, open_page, key, count):
    sim.press(key)
    tap(sim, "roster", names=names(count))
    sim.press("go")
    page = Player(open_page(sim.url, **CALM)).page
    expect(page.locator(".passport")).to_have_count(count)
    for width, height in ((1280, 800), (1024, 768), (768, 1024), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate(CLIPPED) == [], width


def test_a_game_with_no_view_can_be_played(sim, open_page):
    page = open_page(sim.url, **CALM)
    with_views(page)
    player = Player(page)
    player.press("2", "1", "2", "go")
    expect(page.locator(".plain-game h2")).to_have_text("Hop to It")
    go = page.locator(".plain-game button").first
    assert player.answer(go.click)["game"]["phase"] == "running"
    player.press("go", "go", "stop")
    expect(player.key("1")).to_contain_text("Yes")
    player.press("1")
    player.sees(moment=str(sim.scene["moment"]["id"]))
    player.answer(go.click)
    expect(page.locator(".turns")).to_have_text(["2", "0"])


def test_a_devices_twin_is_mounted_and_a_broken_one_costs_only_itself(sim, open_page):
    page = open_page(sim.url, **CALM)
    for name, source in (("gong", TWIN), ("cracked", "export const =")):
        script = {"body": source, "content_type": "text/javascript"}
        page.route(f"**/{name}/twin.js", lambda route, _, script=script: route.fulfill(**script))
    with_views(page, devices={"cracked": ["twin.js"], "gong": ["twin.js"]})
    player = Player(page)
    page.get_by_role("button", name="Extras").click()
    expect(page.locator("#twins > button")).to_have_text(["The animal keys"])
    assert player.answer(page.locator(".twin button").click)["screen"] == "lobby"
    expect(page.locator(".twin")).to_have_text("join")
