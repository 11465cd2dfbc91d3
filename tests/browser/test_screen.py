"""The big screen, given hand-made scenes."""

import time

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from hopbox.games.hop_to_it.scene import Lifted
from hopbox.games.island_hop.scene import Rolled, Settled
from hopbox.scene import ANIMALS, Countdown, Player
from tests.web.gallery import asking, gallery, lobby, winners
from tests.web.looking import (
    OLD_PROJECTOR,
    PHONE,
    PROJECTOR,
    axe_faults,
    open_screen,
    show,
    untranslated,
)
from tests.web.stand_in import AWKWARD, Served, islands, players, row

CALM = {**PROJECTOR, "reduced_motion": "reduce"}
# Hop to It's row and the confetti run off the edge on purpose.
SPILLING = """() => {
  const room = document.querySelector("main").getBoundingClientRect();
  const parts = document.querySelectorAll("#stage :is(h2, p, li, .columns, .sand), .call");
  return [...parts].filter((part) => {
    const { left, right, top, bottom, height } = part.getBoundingClientRect();
    const over = [room.left - left, right - room.right, room.top - top, bottom - room.bottom];
    return height > 0 && Math.max(...over) > 1;
  }).map((part) => part.outerHTML.slice(0, 80));
}"""
CUT_SHORT = """(parts) => parts
  .filter((p) => p.scrollWidth > p.clientWidth + 1 || p.scrollHeight > p.clientHeight + 8)
  .map((part) => part.textContent)"""
FULL_NAMES = 4 * (
    *("Caro Okafor-Williams", "Dev Li", "Maximiliano García", "Fatima O'Brien"),
    *("Ben Smith", "Ximena Fernández", "Gus Kowalski"),
)


@pytest.fixture
def served():
    with Served() as served:
        yield served


@pytest.mark.parametrize(
    ("language", "device"), [("en", OLD_PROJECTOR), ("es", PROJECTOR), ("es", PHONE)]
)
def test_every_look_is_worded_and_fits(open_page, served, language, device):
    page = open_screen(open_page, served, **device, reduced_motion="reduce")
    page.evaluate("document.fonts.ready")
    for name, (screen, event, changes) in gallery().items():
        show(page, served, screen, event, language=language, **changes)
        assert untranslated(page) == [], name
        assert page.evaluate(SPILLING) == [], name
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_it_passes_axe(open_page, served):
    page = open_screen(open_page, served, **CALM)
    looks = gallery()
    for name in (
        "home",
        "lobby-teams",
        "asking-500",
        "table",
        "paused",
        "winner",
        "verdict",
        "alone",
    ):
        screen, event, changes = looks[name]
        show(page, served, screen, event, **changes)
        assert axe_faults(page) == [], name


@pytest.mark.parametrize("device", [OLD_PROJECTOR, PROJECTOR])
def test_each_child_of_28_can_find_their_team(open_page, served, device):
    page = open_screen(open_page, served, **device, reduced_motion="reduce")
    page.evaluate("document.fonts.ready")
    for count in range(2, 7):
        teams = tuple(Player(n, ANIMALS[n], n + 1, FULL_NAMES[n::count]) for n in range(count))
        show(page, served, lobby(teams))
        members = page.locator(".teams p")
        expect(members).to_have_count(count)
        assert members.evaluate_all(CUT_SHORT) == [], count
        assert page.evaluate(SPILLING) == [], count
        show(page, served, lobby(tuple(replace(team, members=FULL_NAMES * 3) for team in teams)))
        assert page.evaluate(SPILLING) == [], count


def test_a_dozen_winners_are_named_in_full(open_page, served):
    page = open_screen(open_page, served, **CALM)
    page.evaluate("document.fonts.ready")
    show(page, served, winners(FULL_NAMES, 12))
    expect(page.locator(".winners bdi")).to_have_count(12 + 3)
    assert page.locator(".winners bdi").evaluate_all(CUT_SHORT) == []
    assert page.evaluate(SPILLING) == []


@pytest.mark.parametrize(("count", "shown"), [(6, 5), (28, 0)])
def test_a_score_of_nought_is_shown_only_when_everyones_is(open_page, served, count, shown):
    page = open_screen(open_page, served, **CALM)
    screen = winners(count, 1)
    first, *rest = screen.standings
    show(page, served, replace(screen, standings=(first, *(replace(r, score=0) for r in rest))))
    expect(page.locator(".winners .board li")).to_have_count(shown)


def test_the_longest_names_push_nothing_off_the_screen(open_page, served):
    page = open_screen(open_page, served, **CALM)
    for count in (1, 6, 12, 18, 32, 100):
        long = [f"{n:03}{'W' * 97}" for n in range(count)]
        looks = (lobby(players(long)), asking(long), winners(long, count), winners(long, 1))
        for screen in (*looks, row(long[:6])):
            show(page, served, screen)
            assert page.evaluate(SPILLING) == [], (count, type(screen))


def test_awkward_names_stay_text(open_page, served):
    page = open_screen(open_page, served)
    for screen in (lobby(players(AWKWARD)), islands(AWKWARD), winners(AWKWARD, 5)):
        show(page, served, screen, Settled("over"))
        expect(page.locator("#stage bdi")).to_have_text(list(AWKWARD))
        assert page.locator("bdi *, #caption *").count() == 0


def test_during_the_chase_every_roll_looks_the_same(open_page, served):
    page = open_screen(open_page, served)
    before = islands(4, tracking="positions")
    stamped = islands(4, tracking="positions", face=1, rolls=13, stamps=lambda n: (1, 2))
    outcomes = (
        (islands(4, face=2, airport=(True, False, False)), Rolled(2, (3, 4), "airport")),
        (islands(4, face=6, phase="frozen"), Rolled(6, (), "freeze")),
        (stamped, Rolled(1, (1, 2), "stamp", hit=players(2))),
        (winners(4, 1), Rolled(5, (9, 10), "stamp", then="over")),
    )
    seen = set()
    for screen, roll in outcomes:
        show(page, served, before)
        show(page, served, screen, roll, ago=-600)  # a chase that has only just begun, and stays so
        expect(page.locator(".call")).to_contain_text("Stand still!")
        seen.add(page.evaluate("[...document.body.children].map((part) => part.innerHTML).join()"))
    assert len(seen) == 1


def test_the_roll_shows_at_1_4_seconds_and_the_winner_after_it(open_page, served):
    page = open_screen(open_page, served)
    shown = page.evaluate(
        """async () => {
          const { Suspense } = await import("/static/screen/suspense.js");
          const moment = { at: 0, event: { kind: "Rolled", face: 2 } };
          const scene = { moment, screen: { kind: "Winners" } };
          const views = [0, 1.399, 1.4, 3.4].map((now) => new Suspense().view(scene, now));
          return views.map(({ screen }) => [screen.kind, screen.face ?? null]);
        }"""
    )
    assert shown == [["Islands", None], ["Islands", None], ["Islands", 2], ["Winners", None]]


def test_the_chase_ends_by_itself_on_the_rolled_pair(open_page, served):
    page = open_screen(open_page, served)
    screen = islands(face=2, airport=(False, True, False))
    show(page, served, screen, Rolled(2, (3, 4), "airport"), ago=1.2)
    expect(page.locator(".map-spot.lit .map-name")).to_have_text(["Crete", "Fiji", "Skip 2"])
    expect(page.locator(".call")).to_contain_text("Off to the airport!")


def test_a_disc_hops_on_and_shows_what_was_under_it(open_page, served):
    page = open_screen(open_page, served)
    sand = Countdown(time.monotonic() + 3600, 7200)
    show(page, served, row(lifted=0), countdown=sand)
    expect(page.locator(".tile")).to_have_text(["", "", "Mushroom", *[""] * 18])
    first_disc = page.locator(".disc").first.element_handle()
    show(page, served, row(lifted=1), Lifted(1, 1), countdown=sand)
    expect(page.locator(".tile.lifted")).to_have_text("Duck")
    assert "Mushroom" not in page.content()
    assert first_disc.evaluate("(disc) => disc.style.getPropertyValue('--place')") == "2"
    left = page.locator(".glass").evaluate("(glass) => glass.style.getPropertyValue('--left')")
    assert float(left) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_stills_the_chase_the_discs_and_the_confetti(
    open_page, served, motion, moves
):
    page = open_screen(open_page, served, **PROJECTOR, reduced_motion=motion)
    moving = """() => [...document.querySelectorAll("main *")].some((part) => {
      const { animationName, transitionProperty, transitionDuration } = getComputedStyle(part);
      const glides = transitionProperty !== "none" && parseFloat(transitionDuration) > 0;
      return glides || animationName !== "none";
    })"""
    show(page, served, islands(face=2), Rolled(2, (3, 4), "airport"), ago=-600)
    assert page.locator(".map-spot.lit").count() == moves
    assert page.evaluate(moving) == moves
    for screen in (row(), winners(4, 1)):
        show(page, served, screen)
        assert page.evaluate(moving) == moves


def test_it_speaks_only_once_its_sound_is_switched_on(open_page, served):
    page = open_screen(open_page, served)
    page.evaluate(
        """() => {
          window.said = [];
          speechSynthesis.getVoices = () => [];
          speechSynthesis.speak = ({ text }) => said.push(text);
        }"""
    )
    show(page, served, winners(("Ana", "Ben"), 1), Settled("over"), ago=0)
    expect(page.locator("#caption")).to_contain_text("Ana")
    page.get_by_role("button", name="Sound").click()
    show(page, served, winners(("Caro", "Dev"), 1), Settled("over"), ago=-0.2)
    expect(page.locator("#caption")).to_contain_text("Caro")
    said = " ".join(page.evaluate("new Promise((done) => setTimeout(() => done(said)))"))
    assert "Caro" in said
    assert "Ana" not in said


def test_it_says_when_the_box_is_gone_and_catches_up_by_itself(open_page, served):
    page = open_screen(open_page, served)
    show(page, served, islands(rolls=12))
    served.run(served.server.stop())
    expect(page.get_by_role("alert")).to_have_text("Looking for the box…")
    served.show(islands(rolls=15))
    served.run(served.server.start())
    expect(page.locator("header")).to_contain_text("Roll 15")
    expect(page.locator(".offline")).to_be_empty()


def test_it_notices_a_link_that_has_only_gone_silent(open_page, served):
    page = open_screen(open_page, served)
    page.clock.install()
    show(page, served, islands())
    with page.expect_request("**/api/scenes"):
        page.clock.fast_forward(26_000)
        page.clock.fast_forward(1000)
