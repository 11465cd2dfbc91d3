"""The big screen tells the same story as the floor, at the same time."""

import pytest
from playwright.sync_api import expect

from hopbox.words import Words
from tests.box import ARUBA, CRETE, ISLAND_HOP, face_of
from tests.browser.voices import VOICES
from tests.web import looks
from tests.web.looking import PROJECTOR, grown_to, show, watch
from tests.web.served import ask

CALM = {**PROJECTOR, "reduced_motion": "reduce"}
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def lit_names(page):
    return page.locator(".map-spot.lit:not(.airport) .map-name")


def one_stamp_from_winning(box, **options):
    """Frozen at the table, with Rabbit on Aruba and Owl on Crete."""
    looks.at_the_table(box, 2, stamps=lambda n: 0, **options)
    ask(box, "passport", player=0, stamps=list(range(2, 11)))
    looks.roll(box, ISLAND_HOP)
    if box.screen.wants_face:
        box.die.faces.clear()
        box.press(ISLAND_HOP, gap=looks.SETTLED)


def test_during_the_chase_every_roll_looks_the_same(open_page, served):
    page = watch(open_page, served, **CALM)
    for before, faces in (
        (looks.at_the_table, (face_of(CRETE), ISLAND_HOP)),
        (one_stamp_from_winning, (face_of(CRETE), ISLAND_HOP, face_of(ARUBA))),
    ):
        seen = set()
        for face in faces:
            show(page, served, before)
            show(page, served, looks.roll, face, 0)
            expect(page.locator(".call")).to_contain_text("Stand still!")
            seen.add(page.locator("header").inner_html() + page.locator("main").inner_html())
            caption = page.locator("#caption").text_content()
            assert not any(word in caption for word in ("Aruba", "Crete", "Island", "Rabbit"))
        assert len(seen) == 1
    assert served.scene.screen.winners


def test_the_chase_runs_over_the_same_islands_as_the_markers(open_page, served):
    page = watch(open_page, served)
    show(page, served, looks.islands)
    starts = set()
    for _ in range(3):
        show(page, served, looks.roll, 1, 0.05)
        starts |= served.box.lit_islands()
        for _ in range(4):
            [island] = served.box.lit_islands()
            expect(lit_names(page)).to_have_text([served.scene.theme.islands[island - 1].name])
            served.box.wait(0.3)
        served.box.wait(looks.SETTLED)
    assert len(starts) == 3


def test_the_roll_shows_at_1_4_seconds_and_the_winner_after_it(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, one_stamp_from_winning)
    show(page, served, looks.roll, face_of(ARUBA), 1.39)
    expect(page.locator(".call")).to_contain_text("Stand still!")
    served.box.wait(0.02)
    expect(page.locator(".call")).to_contain_text("ArubaBaliGet your stamp!")
    served.box.wait(1.98)
    expect(page.locator("#caption")).to_contain_text("Aruba")
    expect(page.locator(".winners")).to_have_count(0)
    served.box.wait(0.02)
    expect(page.locator(".winners .names")).to_have_text("Rabbit")


def test_a_keyed_in_winner_waits_for_no_chase(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, one_stamp_from_winning, die="keyed")
    show(page, served, looks.go)
    show(page, served, ask, "number", key=face_of(ARUBA))
    expect(page.locator(".call")).to_contain_text("ArubaBaliGet your stamp!")
    served.box.wait(2.01)
    expect(page.locator(".winners .names")).to_have_text("Rabbit")


def test_the_chase_ends_by_itself_on_the_rolled_pair_and_then_it_says_hop(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, looks.islands)
    show(page, served, looks.roll, face_of(CRETE), 1.2)
    page.evaluate("() => { performance.now = () => 1900; }")
    expect(page.locator(".call.out")).to_contain_text("CreteFijiOff to the airport!")
    expect(page.locator(".aside")).to_have_count(8)

    page.evaluate("() => { performance.now = () => 2300; }")
    expect(page.locator(".call.go h2")).to_have_text("Hop!")
    expect(page.locator(".last bdi")).to_have_text(["Crete", "Fiji"])
    expect(page.locator(".aside")).to_have_count(0)
    served.box.wait(0.3)
    expect(page.locator(".map-spot.lit .map-name")).to_have_text(["Crete", "Fiji", "Skip 3"])
    served.box.wait(2)
    expect(lit_names(page)).to_have_count(10)


def test_hop_and_freeze_differ_in_picture_shape_and_sea_and_are_large(open_page, served):
    page = watch(open_page, served, **CALM)
    look = """(figure) => [
      figure.firstChild.dataset.glyph,
      getComputedStyle(figure).borderRadius,
      getComputedStyle(document.querySelector("#map")).backgroundImage,
    ]"""
    seen = []
    for name, word in (("hop", "Hop!"), ("freeze", "Freeze!")):
        show(page, served, looks.LOOKS[name])
        expect(page.locator(".call h2")).to_have_text(word)
        grown_to(page, ".figure", 720 / 7)
        seen.append(page.locator(".figure").evaluate(look))
    assert all(hop != freeze for hop, freeze in zip(*seen, strict=True))


def test_a_turn_with_music_shows_each_step_and_never_when_the_music_will_stop(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, looks.LOOKS["dancing"])
    expect(page.locator(".call.go h2")).to_have_text(Words()(f"move.{served.scene.screen.move}"))
    move = served.scene.screen.move_icon.char
    expect(page.locator(".figure .icon")).to_have_attribute("data-glyph", move)
    expect(page.locator(".pace")).to_have_count(0)
    for name, words in (("finding", "Find an island!"), ("still", "Freeze!")):
        show(page, served, looks.LOOKS[name])
        expect(page.locator(".call h2")).to_have_text(words)


def test_a_page_that_opens_in_a_chase_gives_nothing_away(open_page, served):
    served.play(lambda box: (one_stamp_from_winning(box), looks.roll(box, face_of(ARUBA), 0)))
    page = watch(open_page, served, **CALM)
    page.add_init_script("performance.now = () => 0")
    page.reload()
    expect(page.locator(".die.tumbling")).to_be_visible()
    assert "Rabbit" not in page.content()


def test_a_disc_hops_on_and_shows_what_was_under_it(open_page, served):
    page = watch(open_page, served)
    show(page, served, looks.row)
    first, _ = page.locator(".tile.open").all_text_contents()
    show(page, served, ask, "go")
    third = page.locator(".tile.open").text_content()
    expect(page.locator(".tile")).to_have_text(["", "", third, *[""] * 18])
    first_disc = page.locator(".disc").first.element_handle()
    served.box.wait(15)
    show(page, served, ask, "go")
    expect(page.locator(".tile.lifted")).to_have_text(first)
    assert third not in page.locator("main").inner_html()
    assert first_disc.evaluate("(disc) => disc.style.getPropertyValue('--place')") == "2"
    left = page.locator(".glass").evaluate("(glass) => glass.style.getPropertyValue('--left')")
    assert float(left) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_stills_the_chase_the_discs_and_the_confetti(
    open_page, served, motion, moves
):
    page = watch(open_page, served, **PROJECTOR, reduced_motion=motion)
    moving = """() => [...document.querySelectorAll("main *")].some((part) => {
      const { animationName, transitionProperty, transitionDuration } = getComputedStyle(part);
      const glides = transitionProperty !== "none" && parseFloat(transitionDuration) > 0;
      return glides || animationName !== "none";
    })"""
    show(page, served, looks.islands)
    show(page, served, looks.roll, 2, 0.5)
    expect(page.locator(".map-spot.lit")).to_have_count(int(moves))
    assert page.evaluate(moving) == moves
    for name in ("running", "winners-3"):
        show(page, served, looks.LOOKS[name])
        assert page.evaluate(moving) == moves


def test_it_speaks_only_once_its_sound_is_switched_on(open_page, served):
    page = watch(open_page, served)
    page.evaluate(VOICES + "0")
    show(page, served, looks.lobby, 0)
    show(page, served, ask, "add", name="Ana")
    expect(page.locator("#caption")).to_contain_text("Ana")
    page.get_by_role("button", name="Sound").click()
    show(page, served, ask, "add", name="Caro")
    expect(page.locator("#caption")).to_contain_text("Caro")
    page.wait_for_function("() => utterances.length")
    said = " ".join(page.evaluate("utterances.map(({ text }) => text)"))
    assert "Caro" in said
    assert "Ana" not in said


def test_it_says_when_the_box_is_gone_and_catches_up_by_itself(open_page, served):
    page = watch(open_page, served)
    show(page, served, looks.islands)
    served.run(served.server.stop())
    expect(page.get_by_role("alert")).to_have_text("Looking for the box…")
    served.box.roll(1, 2, 3)
    served.run(served.server.start())
    expect(page.locator("header")).to_contain_text("Roll 3")
    expect(page.locator(".offline")).to_be_empty()


def test_it_notices_a_link_that_has_only_gone_silent(open_page, served):
    page = watch(open_page, served)
    page.clock.install()
    show(page, served, looks.islands)
    with page.expect_request("**/api/scenes*"):
        page.clock.fast_forward(26_000)
        page.clock.fast_forward(1000)


@pytest.mark.slow
def test_hidden_tabs_let_go_so_that_a_seventh_can_open(open_page, served):
    first = page = watch(open_page, served, **CALM | {"viewport": {"width": 320, "height": 180}})
    for _ in range(6):
        page.evaluate(HIDE, True)
        page = first.context.new_page()
        page.goto(first.url)
        expect(page.locator("h2")).to_contain_text("pick one game")
    served.do("open", preset="party-hop")
    expect(page.locator("h2")).to_have_text("Party Hop")
    assert served.pages.feed.screens == 1
    first.evaluate(HIDE, False)
    expect(first.locator("h2")).to_have_text("Party Hop")


def test_a_tab_that_cannot_connect_says_so_and_keeps_trying(open_page, served):
    page = watch(open_page, served)
    page.route("**/api/scenes*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("cannot reach the box")
    page.unroute("**/api/scenes*")
    expect(page.locator("h2")).to_contain_text("pick one game")
