"""A theme on every page."""

import pytest
from playwright.sync_api import expect

from hopbox.engine.intents import SaveTheme
from hopbox.themes import file
from tests.browser.phone import open_phone
from tests.web import looks
from tests.web.looking import show, watch
from tests.web.served import ask

OWN = b"""{"format": 1, "name": "Own", "islands": [
  "Iceland", "<b>x</b>", "because", "ice cream", "12", "a", "said", "where", "laugh",
  {"name": "Saturn", "picture": "saturn"}
]}"""


@pytest.mark.slow
def test_names_pictures_and_clues_come_from_the_theme_and_are_never_translated(open_page, served):
    screen, phone = watch(open_page, served), open_phone(open_page, served)
    phone.evaluate("() => { performance.now = () => 0; }")

    def own(box):
        looks.speak(box, "es")
        box.tap(SaveTheme(file.read(OWN, "own")))
        looks.islands(box)

    show(screen, served, own)
    names = [thing.name for thing in served.scene.theme.islands]
    expect(screen.locator(".map-spot:not(.airport) .map-name")).to_have_text(names)
    drawn = screen.locator(".map-spot .icon").evaluate_all("all => all.map(i => i.dataset.glyph)")
    assert drawn == [*(name.replace(" ", "\n") for name in names[:9]), "\U00100004"]

    def sums(box):
        ask(box, "usetheme", theme="sums")
        looks.islands(box)

    show(screen, served, sums)
    show(screen, served, looks.roll, 2, 1.5)
    event = served.scene.moment.event
    assert len(event.clues) == 2
    expect(screen.locator(".call h2 bdi")).to_have_text(list(event.clues))
    expect(phone.locator(".headline .clue")).to_have_text(list(event.clues))
    screen.reload()
    screen.evaluate("() => { performance.now = () => 0; }")
    served.box.wait(0.1)
    expect(screen.locator("#map h2 bdi")).to_have_text(list(event.clues))
    served.box.wait(event.thinking_seconds + 0.5)
    answers = [served.scene.theme.islands[island - 1].name for island in event.pair]
    expect(screen.locator(".call h2 bdi")).to_have_text(answers)

    def words(box):
        ask(box, "usetheme", theme="words")
        looks.row(box, 1, lifts=0, way="alone")

    show(screen, served, words)
    tokens = served.scene.theme.tokens
    for choice in served.scene.screen.choices:
        expect(
            phone.get_by_role("button", name=tokens[choice - 1].name, exact=True)
        ).to_be_visible()


def test_the_editor_shows_what_it_left_out_keeps_its_place_and_swaps(open_page, served):
    phone = open_phone(open_page, served)
    words = "Wednesday pronunciation necessary different February people enough thought said cat"
    lines = [f"{n}. {word}: Clue {n}" for n, word in enumerate(words.split(), 1)]
    for name in "Themes", "New theme":
        phone.get_by_role("button", name=name).first.click()
    phone.locator("textarea").fill("\n".join(["Week 3", *lines, "Test on Friday"]))
    phone.get_by_role("button", name="Add these words").click()
    expect(phone.locator(".left-out")).to_have_text("Left out: Test on Friday")
    phone.get_by_role("button", name="Swap clues and facts").click()
    expect(phone.get_by_label("Fact, told at a stamp 2")).to_have_value("Clue 2")
    expect(phone.get_by_label("Clue, called first 2")).to_have_value("")

    picture = phone.get_by_role("button", name="Picture for cat")
    picture.evaluate("button => button.scrollIntoView({ block: 'center' })")
    place = picture.bounding_box()
    picture.click()
    phone.get_by_role("button", name="Show the word itself").click()
    expect(picture).to_be_focused()
    assert picture.bounding_box() == place

    phone.get_by_role("button", name="Save and use").click()
    names = phone.locator(".ten bdi")
    expect(names).to_have_text(words.split())
    one_line = """all => all.every((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      const [line, more] = range.getClientRects();
      return !more && line.width <= name.parentNode.getBoundingClientRect().width + 2;
    })"""
    assert names.evaluate_all(one_line)
