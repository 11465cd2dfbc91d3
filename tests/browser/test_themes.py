"""A theme on every page."""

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
