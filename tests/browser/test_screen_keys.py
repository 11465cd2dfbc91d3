"""The big screen as a TV: its keys, its wake lock, and the islands that each child needs."""

from playwright.sync_api import expect

from tests.box import CRETE
from tests.web.looking import open_screen

# All in one go, so that a busy computer cannot stretch a reader's few milliseconds.
TYPE = """([codes, repeat]) => codes.forEach((code) => {
  for (const type of ["keydown", "keyup"])
    document.body.dispatchEvent(new KeyboardEvent(type, { code, repeat, bubbles: true }));
})"""
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () =>
  locks[locks.push({ released: false, release() {} }) - 1];"""


def test_a_card_joins_its_owner_and_a_held_key_does_nothing_more(open_page, served):
    served.box.press("6")
    page, sent = open_screen(open_page, served), []
    page.on("request", lambda asked: asked.url.endswith("/api/keys") and sent.append(asked))

    def card_is_sent():
        page.evaluate(TYPE, [["PageDown"], True])
        page.evaluate(TYPE, [[*(f"Digit{digit}" for digit in "0004211336"), "Enter"], False])
        page.wait_for_timeout(300)
        return sent

    assert any(card_is_sent() for _ in range(100))
    expect(page.locator(".names li")).to_have_count(1)
    assert served.scene.screen.cards and "PageDown" not in sent[0].post_data


def test_a_projector_shows_no_name_until_it_has_had_the_pin_once(open_page, served):
    served.do("open", preset="dance-hop")
    served.do("roster", names=["Zebedee", "Ana"])
    page = open_page(f"{served.url}/screen")
    page.get_by_label("Enter the box's PIN", exact=True).last.fill(served.pin)
    assert "Zebedee" not in page.content()
    page.keyboard.press("Enter")
    expect(page.locator(".names")).to_contain_text("Zebedee")
    served.pages.lock.pin = "another"  # as after a restart
    with page.expect_response("**/api/sign-in"):
        page.reload()
    expect(page.locator(".names")).to_contain_text("Zebedee")
    page.keyboard.press("PageDown")
    expect(page.locator(".leaders")).to_contain_text("Zebedee")


def test_it_keeps_the_screen_awake_and_shows_what_each_child_needs(open_page, served):
    served.do("open", preset="dance-hop")
    served.do("roster", names=[*"ABCDEFGH"])
    served.box.press("go")
    served.do("stamp", player=3, island=CRETE, held=True)
    page = open_screen(open_page, served)
    page.add_init_script(WAKE_LOCK)
    page.reload()
    leader = page.locator(".leaders li").first
    expect(leader.locator(".needed")).to_have_count(9)
    assert "Crete" not in leader.get_by_role("img", name="Bali").get_attribute("aria-label")
    expect(page.locator(".leaders .needed")).to_have_count(79)
    page.wait_for_function("() => locks.length === 1")
    page.evaluate("locks[0].released = true")
    page.mouse.click(1, 1)
    page.wait_for_function("() => locks.length === 2")
