"""The big screen: every look fits, and no name is cut."""

import pytest
from playwright.sync_api import expect

from hopbox.people import animals
from tests.web import looks
from tests.web.looking import (
    OLD_PROJECTOR,
    PHONE,
    PROJECTOR,
    axe_faults,
    show,
    untranslated,
    watch,
)
from tests.web.looks import LOOKS
from tests.web.names import AWKWARD, names

CALM = {**PROJECTOR, "reduced_motion": "reduce"}
# Hop to It's row and the confetti run off the edge on purpose.
SPILLING = """() => {
  const parts = document.querySelectorAll("#stage :is(h2, p, li, .columns, .sand), .call");
  return [...parts].filter((part) => {
    const room = part.parentElement.closest(".fit, main").getBoundingClientRect();
    const { left, right, top, bottom, height } = part.getBoundingClientRect();
    const over = [room.left - left, right - room.right, room.top - top, bottom - room.bottom];
    return height > 0 && Math.max(...over) > 1;
  }).map((part) => part.outerHTML.slice(0, 80));
}"""
CUT_SHORT = """(parts) => parts
  .filter((p) => p.scrollWidth > p.clientWidth + 1 || p.scrollHeight > p.clientHeight + 8)
  .map((part) => part.textContent)"""
FULL_NAMES = [
    f"{first} {last}"
    for first in ("Caro", "Dev", "Maximiliano", "Fatima", "Ben", "Ximena", "Gus")
    for last in ("Okafor-Williams", "Li", "Fernández", "O'Brien")
]
ALIKE = [f"Maximiliano Fernández {last}" for last in ("García", "Garcés", "Gaitán", "Galán")]


@pytest.mark.parametrize(
    ("language", "device"),
    [
        ("en", OLD_PROJECTOR),
        *(pytest.param("es", each, marks=pytest.mark.slow) for each in (PROJECTOR, PHONE)),
    ],
)
def test_every_look_is_worded_and_fits(open_page, served, language, device):
    page = watch(open_page, served, **device, reduced_motion="reduce")
    served.play(lambda box: looks.speak(box, language))
    for name, look in LOOKS.items():
        show(page, served, look)
        assert untranslated(page) == [], name
        assert page.evaluate(SPILLING) == [], name
        assert page.locator("main bdi").evaluate_all(CUT_SHORT) == [], name
        assert page.locator(".icon:not([data-glyph])").count() == 0, name
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_the_second_island_is_told_to_stay_while_the_first_is_asked_about(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, LOOKS["stamping"])
    second = served.scene.theme.islands[served.scene.screen.asking].name
    expect(page.locator(".stay")).to_have_text(f"{second}Stay there!")
    expect(page.locator(".map-spot:not(.airport):not(.aside)")).to_have_count(2)


def test_it_passes_axe(open_page, served):
    page = watch(open_page, served, **CALM)
    checked = "home lobby-teams hop freeze asking-500 table paused winner verdict alone"
    for name in checked.split():
        show(page, served, LOOKS[name])
        assert axe_faults(page) == [], name


@pytest.mark.parametrize("device", [OLD_PROJECTOR, PROJECTOR])
def test_each_child_of_28_can_find_their_team(open_page, served, device):
    page = watch(open_page, served, **device, reduced_motion="reduce")
    for count in range(2, 7):
        show(page, served, looks.lobby, FULL_NAMES, "class-hop", teams=count)
        members = page.locator(".teams p")
        expect(members).to_have_count(count)
        assert members.evaluate_all(CUT_SHORT) == [], count
        assert page.evaluate(SPILLING) == [], count
        show(page, served, looks.lobby, names(84 * count), "class-hop", teams=count)
        assert page.evaluate(SPILLING) == [], count


def test_a_dozen_winners_are_named_in_full(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, looks.winners, FULL_NAMES, 12)
    expect(page.locator(".winners bdi")).to_have_count(12 + 3)
    assert page.locator(".winners bdi").evaluate_all(CUT_SHORT) == []
    assert page.evaluate(SPILLING) == []


def test_names_that_differ_only_at_the_end_are_shown_whole_and_large(open_page, served):
    page = watch(open_page, served, **CALM)
    smallest = "(all) => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize)))"
    in_a_class = [*ALIKE, *names(24)]
    for look, *values in (
        (looks.lobby, in_a_class),
        (looks.islands, ALIKE),
        (looks.asking, in_a_class),
        (looks.winners, in_a_class, 4),
        (looks.row, ALIKE),
        (looks.winners, ALIKE, 1),
    ):
        show(page, served, look, *values)
        shown = page.locator("main bdi.name")
        assert ALIKE[1] in shown.all_text_contents(), look
        assert shown.evaluate_all(CUT_SHORT) == [], look
        assert shown.evaluate_all(smallest) >= 16, look
        assert page.evaluate(SPILLING) == [], look
    assert page.locator(".names bdi").evaluate_all(smallest) >= 60, "the sole winner"


def test_children_who_are_level_are_named_together(open_page, served):
    page = watch(open_page, served, **CALM)
    show(page, served, looks.winners, 28, 1, others=lambda n: 5 if n <= 4 else 2)
    expect(page.locator(".winners .board bdi")).to_have_text(names(5)[1:])
    show(page, served, looks.islands, 28, stamps=lambda n: 5 if n < 4 else 3 if n < 8 else 1)
    expect(page.locator(".leaders bdi")).to_have_text(names(8))


@pytest.mark.parametrize(("count", "shown"), [(6, 5), (28, 0)])
def test_a_score_of_nought_is_shown_only_when_everyones_is(open_page, served, count, shown):
    page = watch(open_page, served, **CALM)
    show(page, served, looks.winners, count, 1, others=lambda n: 0)
    expect(page.locator(".winners .names li")).to_have_count(1)
    expect(page.locator(".winners .board li")).to_have_count(shown)


@pytest.mark.slow
def test_the_longest_names_push_nothing_off_the_screen(open_page, served):
    page = watch(open_page, served, **CALM)
    for count in (1, 6, 12, 18, 32, 100):
        long = [f"W{n:03}{'W' * 96}" for n in range(count)]
        for look, *values in (
            (looks.lobby, long),
            (looks.asking, long),
            (looks.winners, long, count),
            (looks.winners, long, 1),
            (looks.row, long[:6]),
        ):
            show(page, served, look, *values)
            assert page.evaluate(SPILLING) == [], (count, look)


def test_a_child_called_cat_stays_cat_and_the_lobby_shows_animals_and_extra_time(open_page, served):
    page = watch(open_page, served, **CALM)
    served.play(lambda box: looks.speak(box, "es"))
    show(page, served, looks.lobby, ["Cat", "Ben"])
    expect(page.locator(".names bdi")).to_have_text(["Cat", "Ben"])
    show(page, served, looks.extra_time)
    expect(page.locator(".names li")).to_have_text(["Conejo", "Búho+15", "Gato"])
    show(page, served, looks.cards, 7)
    expect(page.locator(".newest")).to_have_text("Pingüino")
    penguin = animals.LOOKS["Penguin"].icon.char
    expect(page.locator(".welcome .icon")).to_have_attribute("data-glyph", penguin)


def test_awkward_names_stay_text(open_page, served):
    page = watch(open_page, served)
    for look, *values in ((looks.lobby,), (looks.islands,), (looks.winners, 5)):
        show(page, served, look, AWKWARD, *values)
        expect(page.locator("#stage bdi")).to_have_text(list(AWKWARD))
        assert page.locator("bdi *, #caption *").count() == 0


def test_a_game_with_no_view_shows_its_markers_its_hint_and_its_scores(open_page, served):
    page = watch(open_page, served, **CALM)
    page.route("**/api/views", lambda route: route.fulfill(json={"games": {}, "devices": {}}))
    page.reload()
    show(page, served, looks.islands, 2)
    expect(page.locator(".notice")).to_have_text("Island HopGO roll · STOP menu")
    expect(page.locator(".board li")).to_have_text(["Rabbit0", "Owl5"])
    expect(page.locator(".lit")).to_have_count(10)
    assert page.evaluate(SPILLING) == []
    assert axe_faults(page) == []


def test_a_games_view_is_loaded_when_it_is_picked_and_again_if_that_failed(open_page, served):
    page = watch(open_page, served, **CALM)
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert "/games/" not in page.evaluate(loaded)
    page.route("**/games/hop-to-it/screen.js", lambda route: route.abort())
    show(page, served, looks.row)
    expect(page.locator(".tile.open")).to_have_count(2)
    assert "island-hop" not in page.evaluate(loaded)
