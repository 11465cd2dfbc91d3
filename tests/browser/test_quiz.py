"""A teacher's own questions, from the paste to the results."""

from playwright.sync_api import expect

from tests.browser.phone import caught_up, clipped, open_phone, tap, upload
from tests.games.test_quiz_lists import KAHOOT, pick_class, skip_to
from tests.web.looking import axe_faults, button, untranslated, watch

ANSWERS = {"Who says moo?": "cow", "Who says <b>baa</b>?": "sheep", "Who gives milk?": "cow"}


def test_a_pasted_quiz_is_played_to_its_results(open_page, served):
    phone, screen = open_phone(open_page, served), watch(open_page, served)
    served.play(lambda box: pick_class(box, "3B"))
    button(phone, "Questions: built in").tap()
    expect(phone.locator(".for")).to_have_text("For 3B")
    phone.locator("textarea").fill("Who says moo?")
    button(phone, "Read this list").tap()
    expect(phone.locator(".own-lists .problem")).to_contain_text("have no answers")
    lines = [f"{question} {answer}" for question, answer in ANSWERS.items()]
    phone.locator("textarea").fill("\n".join(["Farm:", *lines, "Why?"]))
    button(phone, "Read this list").tap()
    expect(phone.locator(".found b")).to_have_text([*ANSWERS.values()])
    expect(phone.locator(".left-out")).to_have_text("Left out: Why? (no answer)")
    assert not (clipped(phone) or untranslated(phone) or axe_faults(phone))
    button(phone, "Save and use (3)").tap()
    expect(button(phone, "Questions: Farm")).to_be_visible()

    asked = []
    for right in (["Ana", "Ben"], ["Ana"], ["Ana", "Ben", "Cy"]):
        asked.append(served.play(lambda box: skip_to(box, "dancing")).heading)
        expect(screen.locator(".call h2")).to_have_text(asked[-1])
        assert sorted(screen.locator(".map-sign").all_inner_texts()) == ["cow"] * 2 + ["sheep"] * 2
        served.play(lambda box: skip_to(box, "telling"))
        expect(screen.locator(".map-sign")).to_have_text([ANSWERS[asked[-1]]] * 2)
        caught_up(served, phone)
        for name in right:
            tap(phone, served, name)
    tap(phone, served, "Cy")
    tap(phone, served, "Undo")
    expect(phone.locator(".held")).to_contain_text("Cy has that stamp again. ")
    assert sorted(asked) == sorted(ANSWERS)
    served.do("endgame")
    phone.get_by_role("button", name="Results").first.tap()
    expect(phone.locator(".hard li")).to_have_text([f"{asked[1]} {ANSWERS[asked[1]]}1 of 3 right"])
    with phone.expect_download() as download:
        button(phone, "Spreadsheet").tap()
    rows = [row.split(",") for row in download.value.path().read_text().splitlines()[1:]]
    assert [row[1:3] for row in rows] == [["Ana", "3"], ["Ben", "2"], ["Cy", "1"]]


def test_the_laptop_opens_a_file_and_takes_a_deletion_back(open_page, sim):
    page = open_page(sim.url)
    button(page, "Games").click()
    page.locator("#games").get_by_role("button", name="Quiz Hop").click()
    button(page, "Questions: built in").click()
    upload(page, KAHOOT.encode(), "Unit 2.csv")
    button(page, "Save and use (2)").click()
    button(page, "Questions: Unit 2").click()
    button(page, "Delete Unit 2").click()
    expect(page.locator(".saved")).to_have_count(0)
    page.locator("#lists").get_by_role("button", name="Undo").click()
    expect(page.locator(".choice[aria-pressed=true] bdi")).to_have_text("Unit 2")
    assert not (untranslated(page) or axe_faults(page))
