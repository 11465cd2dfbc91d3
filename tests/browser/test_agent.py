"""The Travel Agent's page, given hand-made scenes. The box only notes each tap."""

import pytest
from playwright.sync_api import expect

from hopbox.games.hop_to_it.intents import Score
from hopbox.games.island_hop.intents import Claim, Hop, Passport
from hopbox.games.island_hop.scene import Asked
from hopbox.play.intents import Choose, Go, Number, Roster
from hopbox.results import Result, ResultRow
from tests.web.gallery import asking, gallery, lobby
from tests.web.looking import (
    PHONE,
    SMALL_PHONE,
    axe_faults,
    button,
    open_agent,
    show,
    untranslated,
)
from tests.web.stand_in import AWKWARD, Served, islands, names, players, row

CALM = {**PHONE, "reduced_motion": "reduce"}
TOO_WIDE = """() => [...document.querySelectorAll("html, main, .sheet")]
  .some((part) => part.scrollWidth > part.clientWidth)"""
CUT_CHOICES = """() => [...document.querySelectorAll("select")].filter((list) => {
  const whole = document.body.appendChild(list.cloneNode(true));
  whole.style.cssText = `position: fixed; max-width: none; font: ${getComputedStyle(list).font}`;
  const isCut = whole.offsetWidth > list.offsetWidth + 1;
  whole.remove();
  return isCut;
}).map((list) => list.textContent)"""
STOP_THE_CLOCK = "() => { const now = Date.now(); Date.now = () => now; }"


@pytest.fixture
def served():
    with Served() as served:
        rows = tuple(ResultRow(name, 3, True) for name in AWKWARD)
        served.box.results = [Result(1, "island-hop", "class-hop", "2025-06-01", True, 840, rows)]
        yield served


def look(page, served, name, **more):
    screen, event, changes = gallery()[name]
    show(page, served, screen, event, **changes, **more)


def tapped(page, served, action):
    with page.expect_response("**/api/tap"):
        action()
    return served.box.taps[-1].intent


def question(who, island=7):
    return islands(who, phase="frozen", asking=island, face=4)


def upload(page, content, name="class.csv"):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_look_is_worded_and_fits_a_small_phone(open_page, served, language):
    page = open_agent(open_page, served, **SMALL_PHONE, reduced_motion="reduce")
    for tab in range(3):
        page.locator("nav button").nth(tab).click()
        for name in gallery():
            look(page, served, name, language=language)
            assert untranslated(page) == [], name
            assert not page.evaluate(TOO_WIDE), name
            assert page.evaluate(CUT_CHOICES) == [], name


def test_it_passes_axe(open_page, served):
    page = open_agent(open_page, served, **CALM)
    for name in ("home", "lobby-4", "table", "verdict", "winner", "asking-28"):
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


def test_names_that_were_read_the_wrong_way_round_can_be_swapped(open_page, served):
    page = open_agent(open_page, served, **SMALL_PHONE, reduced_motion="reduce")
    look(page, served, "lobby-empty")
    button(page, "Class list").click()
    upload(page, b"Li\tSam\nDay\tBo\nCher\nRuiz\tAna")
    page.get_by_label("Day Bo").uncheck()
    button(page, "Swap first and last names").click()
    expect(page.get_by_label("Bo Day")).not_to_be_checked()
    assert axe_faults(page) == page.evaluate(CUT_CHOICES) == []
    used = tapped(page, served, button(page, "Use 3 names").click)
    assert used == Roster(("Sam Li", "Cher", "Ana Ruiz"))


def test_the_pin_is_asked_for_kept_and_never_left_in_the_address(open_page, served):
    page = open_page(f"{served.url}/agent", **PHONE)
    field = page.get_by_label("Enter the box's PIN")
    field.fill(f"{(int(served.pin) + 1) % 10**6:06}")
    button(page, "Join").click()
    expect(page.locator(".problem")).to_have_text("That is not the PIN.")
    assert axe_faults(page) == []
    field.fill(f"{served.pin[:3]} {served.pin[3:]}")
    button(page, "Join").click()
    expect(button(page, "Players")).to_be_visible()
    page.reload()
    expect(button(page, "Players")).to_be_visible()
    assert open_agent(open_page, served).url == f"{served.url}/agent"


def test_when_the_box_has_a_new_pin_the_page_asks_for_it(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, islands())
    served.pages._lock.pin = new = f"{(int(served.pin) + 1) % 10**6:06}"
    button(page, "Roll").tap()
    expect(page.locator(".problem")).to_contain_text("The PIN changes each time the box starts")
    page.goto(f"{served.url}/agent#{new}")  # the QR code, scanned into the same tab
    assert tapped(page, served, button(page, "Roll").tap) == Go()
    assert len(served.box.taps) == 1


def test_a_class_of_28_is_on_one_phone_screen_and_a_stamp_is_one_tap(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, question(28), Asked(7))
    expect(page.locator(".claims button")).to_have_text(sorted(names(28)))
    expect(page.locator(".claims button").last).to_be_in_viewport(ratio=1)
    assert tapped(page, served, button(page, "Kai Kim").tap) == Claim(10, 7)
    page.get_by_role("button", name="Madagascar").tap()
    assert tapped(page, served, button(page, "Ana Abe").tap) == Claim(0, 8)
    show(page, served, asking(28), Asked(8))
    assert tapped(page, served, button(page, "Ben Bell").tap) == Claim(1, 8, stands=False)


def test_among_500_a_search_finds_anyone_and_outlasts_a_new_scene(open_page, served):
    page = open_agent(open_page, served)
    crowd = [*names(499), "Zoë Brontë"]
    show(page, served, question(crowd), Asked(7))
    expect(page.locator("main")).to_contain_text("440 more")
    page.get_by_role("searchbox").press_sequentially("bron z")
    show(page, served, question(crowd), Asked(7), question=served.box.scene.version.question)
    page.keyboard.type("oe")
    expect(page.locator(".claims button")).to_have_text(["Zoë Brontë"])
    assert tapped(page, served, button(page, "Zoë Brontë").tap) == Claim(499, 7)


def test_a_double_tap_is_sent_once(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, islands())
    page.evaluate(STOP_THE_CLOCK)
    tapped(page, served, button(page, "Roll").dblclick)
    tapped(page, served, button(page, "Pause").tap)
    assert [type(tap.intent).__name__ for tap in served.box.taps] == ["Go", "Pause"]


def test_a_tap_as_the_question_changes_answers_the_one_before(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, question(28, island=7))
    aimed_at = served.box.scene.version
    page.evaluate(STOP_THE_CLOCK)
    show(page, served, question(28, island=8))
    served.box.refusal = "stale"
    tapped(page, served, button(page, "Ana Abe").tap)
    assert served.box.taps[-1].seen == aimed_at
    expect(page.locator("footer .notice")).to_have_text("The game has moved on.")


def test_a_tap_whose_answer_is_lost_is_sent_again_under_the_same_id(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, islands())

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/tap", lose_the_answer, times=1)
    assert tapped(page, served, button(page, "Roll").tap) == Go()
    first, second = served.box.taps
    assert first == second


def test_each_control_asks_for_what_it_says(open_page, served):
    page = open_agent(open_page, served)

    def pick(label, choice):
        return tapped(page, served, lambda: page.get_by_label(label).select_option(label=choice))

    look(page, served, "lobby-4")
    assert pick("Time limit in minutes", "off") == Choose("minutes", 0)
    assert tapped(page, served, page.get_by_label("Auto pace").tap) == Choose("auto", True)
    look(page, served, "table")
    assert pick("Owl's island", "Tahiti") == Hop(1, 9)
    look(page, served, "keyed")
    assert tapped(page, served, button(page, "5").tap) == Number(5)
    look(page, served, "alone")
    assert tapped(page, served, button(page, "Elephant").tap) == Number(4)
    look(page, served, "verdict")
    assert tapped(page, served, button(page, "No").tap) == Number(2)

    button(page, "Players").tap()
    button(page, "Cat").tap()
    assert pick("Turn 2", "12") == Score(2, 1, 12)
    button(page, "Close").tap()
    show(page, served, islands(stamps=lambda n: (1, 2)))
    button(page, "Owl").tap()
    button(page, "Bali").tap()
    button(page, "Fiji").tap()
    show(page, served, islands(stamps=lambda n: (1, 2, 10)))  # a stamp given at the panel meanwhile
    assert tapped(page, served, button(page, "Save the passport").tap) == Passport(1, (1, 4, 10))


@pytest.mark.parametrize(("way", "offers"), [("screen", 1), ("tokens", 1), ("alone", 0)])
def test_only_a_turn_played_alone_cannot_be_taken_again(open_page, served, way, offers):
    page = open_agent(open_page, served)
    show(page, served, row(way=way, phase="verdict"))
    expect(button(page, "Redo the turn")).to_have_count(offers)


def test_a_players_sheet_closes_when_somebody_else_has_their_seat(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, lobby(players(("Ana", "Ben"))))
    button(page, "Players").tap()
    button(page, "Ben").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    show(page, served, lobby(players(("Caro", "Dev"))))
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_pasted_names_are_checked_before_they_are_dealt_into_teams(open_page, served):
    page = open_agent(open_page, served)
    button(page, "Class list").tap()
    page.get_by_label("Or paste the names").fill("\n".join(AWKWARD))
    button(page, "Read these names").tap()
    expect(page.locator(".roll-call li")).to_have_text(list(AWKWARD))
    assert served.box.taps == []
    page.get_by_label("-v").uncheck()
    page.get_by_role("combobox").select_option(label="2 teams")
    here = tuple(name for name in AWKWARD if name != "-v")
    assert tapped(page, served, button(page, "Use 4 names").tap) == Roster(here, 2)


def test_too_many_names_and_too_big_a_file_are_refused_in_plain_words(open_page, served):
    page = open_agent(open_page, served)
    button(page, "Class list").tap()
    notice = page.locator("dialog .notice")
    upload(page, "\n".join(names(1001)).encode(), "school.csv")
    expect(notice).to_contain_text("school.csv")
    expect(notice).to_contain_text("1,000")
    upload(page, b"x" * (1024 * 1024 + 1), "film.csv")
    expect(notice).to_contain_text("film.csv is over 1 MB")
    upload(page, "\n".join(names(1000)).encode())
    expect(button(page, "Use 1000 names")).to_be_in_viewport()


def test_awkward_names_stay_text(open_page, served):
    page = open_agent(open_page, served)
    for screen in (lobby(players(AWKWARD)), islands(AWKWARD), question(AWKWARD), row(AWKWARD)):
        show(page, served, screen)
        assert set(page.locator("main li bdi").all_text_contents()) == set(AWKWARD)
    expect(page.locator(".headline h2")).to_have_text("<b>Al</b> is playing")
    button(page, "Results").tap()
    expect(page.locator(".won")).to_have_text("<b>Al</b>, =Sum, -v, Zoë, and 李明")


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "stamp"), ("reduce", "none")])
def test_reduced_motion_stills_the_stamp(open_page, served, motion, animation):
    page = open_agent(open_page, served, **PHONE, reduced_motion=motion)
    show(page, served, asking(28))
    expect(page.locator(".claims .icon").first).to_have_css("animation-name", animation)


def test_without_the_box_the_keys_rest_and_then_it_catches_up(open_page, served):
    page = open_agent(open_page, served)
    show(page, served, islands())
    served.run(served.server.stop())
    expect(page.locator(".offline")).to_have_text("Looking for the box…")
    expect(button(page, "Roll")).to_be_disabled()
    served.show(question(4))
    served.run(served.server.start())
    expect(page.locator(".question h2")).to_have_text("Who stands on Jamaica?")
    expect(button(page, "Next")).to_be_enabled()
