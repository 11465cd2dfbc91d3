"""The pages speak to the person: a passport at a glance, the host's own keys, and the end."""

from playwright.sync_api import expect

from tests.box import ISLAND_HOP, face_of
from tests.browser.phone import open_phone, start, tap
from tests.browser.sim_player import Player
from tests.browser.test_sim_slips import tap as tap_sim
from tests.web import looks
from tests.web.looking import PROJECTOR, button, open_screen, show, watch
from tests.web.served import ask

OVERFLOWING = """(parts) => parts.filter((part) => {
  const room = part.parentElement.getBoundingClientRect(), own = part.getBoundingClientRect();
  const over = [room.top - own.top, own.bottom - room.bottom, own.right - innerWidth];
  return own.height && Math.max(...over, part.scrollWidth - part.clientWidth) > 2;
}).map((part) => part.outerHTML.slice(0, 80))"""


def test_a_passport_shows_beside_the_call_and_the_phone_ends_the_game(open_page, served):
    served.play(lambda box: start(box, "island-hop", ("Ana", "Ben")))
    served.do("passport", player=0, stamps=[1, 2, 3])
    screen, phone = watch(open_page, served), open_phone(open_page, served)
    call = screen.locator(".call").inner_text()
    served.play(lambda box: box.press("1"))
    for page in (screen, phone):
        expect(page.locator(".glance li")).to_have_count(7)
    assert screen.locator(".call").inner_text() == call

    button(phone, "Game").tap()
    tap(phone, served, "End the game")
    expect(screen.locator(".winners")).to_contain_text("Ana")
    expect(screen.locator(".glance")).to_have_count(0)


def test_the_tv_names_a_laptops_keys_and_ends_the_game(open_page, served):
    served.play(lambda box: (start(box, "island-hop", ("Ana", "Ben")), box.press("stop")))
    expect(open_screen(open_page, served).locator(".cover")).to_contain_text("Press GO to play on.")
    tv = open_page(f"{served.url}/screen?tv#{served.pin}", **PROJECTOR)
    tv.locator(".tv-welcome").click()
    expect(tv.locator(".cover")).to_contain_text("Press Space to play on.")
    tv.get_by_role("button", name="End the game").click()
    tv.get_by_role("button", name="Yes").click()
    expect(tv.locator(".winners")).to_be_visible()


def test_nobody_is_told_to_get_a_stamp_that_nobody_got(open_page, served):
    def miss(box):
        start(box, "table-hop", ("Ana",))
        ask(box, "hop", player=0, island=1)
        looks.roll(box, ISLAND_HOP)
        looks.roll(box, face_of(9), 2)

    page = watch(open_page, served)
    show(page, served, miss)
    expect(page.locator(".call")).to_contain_text("No new stamp this time")


def test_the_spanish_header_and_a_long_winners_caption_fit_a_laptop(sim, open_page):
    tap_sim(sim, "uselanguage", language="es")
    page = Player(open_page(sim.url, **PROJECTOR, reduced_motion="reduce")).page
    sim.press("1")
    names = ["Maximiliano Fernández García", "María Guadalupe Hernández", "Juan Sebastián Ortega"]
    tap_sim(sim, "roster", names=names)
    sim.press("go")
    for seat in range(3):
        tap_sim(sim, "passport", player=seat, stamps=[1])
    tap_sim(sim, "endgame")
    expect(page.locator("#caption")).to_contain_text("Ortega")
    assert page.locator("header, header > *, #call > *").evaluate_all(OVERFLOWING) == []


def test_the_virtual_box_says_which_island_is_needed(sim, open_page):
    player = Player(open_page(sim.url, **PROJECTOR, reduced_motion="reduce"))
    sim.press("1", "2", "go")
    tap_sim(sim, "passport", player=0, stamps=list(range(2, 11)))
    with player.page.expect_response("**/glance/*") as words:
        player.press("2")
        expect(player.page.locator(".glance li")).to_have_count(1)
    assert "Aruba, the beach" in " ".join(part["text"] for part in words.value.json())
