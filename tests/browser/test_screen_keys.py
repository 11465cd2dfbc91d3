"""The big screen as a TV: its keys, its wake lock, and the islands that each child needs."""

from playwright.sync_api import expect

from hopbox.engine.messages import Press, Scan
from tests.box import CRETE
from tests.web.looking import open_screen

# The times are given, so that a busy computer cannot stretch a reader's few milliseconds.
# "^" holds Ctrl, and "*" is a held key's repeat. It returns those that the browser would act on.
TYPE = """(codes) => {
  let now = performance.now();
  const send = (type, written) => {
    const [ctrlKey, repeat] = [written.includes("^"), written.includes("*")];
    const code = written.replace(/[*^]/, "");
    const key = code.replace(/Digit|Key/, "");
    const usual = { bubbles: true, cancelable: true };
    const event = new KeyboardEvent(type, { code, key, ctrlKey, repeat, ...usual });
    Object.defineProperty(event, "timeStamp", { value: (now += 0.1) });
    return document.body.dispatchEvent(event);
  };
  return codes.filter((written) => [send("keydown", written), send("keyup", written)][0]);
}"""
# What readers put before and after a code.
DRESSINGS = [
    (["Enter"], ["Enter"]),
    ([], ["Enter"]),
    ([], ["Enter", "Enter"]),
    ([], ["Enter", "^KeyJ"]),
    ([], ["^KeyJ"]),
    (["*PageDown"], ["Enter", "Enter"]),
]
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () =>
  locks[locks.push({ released: false, release() {} }) - 1];"""


def tap_a_card_of_each_reader(page):
    for number, (before, after) in enumerate(DRESSINGS):
        digits = [f"Digit{digit}" for digit in f"000421133{number}"]
        with page.expect_response("**/api/keys"):
            assert page.evaluate(TYPE, [*before, *digits, *after]) == []


def test_every_card_joins_its_owner_and_no_reader_presses_a_key(open_page, served):
    served.box.press("6")
    page, given, submit = open_screen(open_page, served), [], served.box.daemon.submit
    served.box.daemon.submit = lambda one, at=None: (given.append(one), submit(one, at))
    tap_a_card_of_each_reader(page)
    expect(page.locator(".names li")).to_have_count(len(DRESSINGS))
    page.keyboard.press("PageDown")
    expect(page.locator(".leaders li")).to_have_count(len(DRESSINGS))
    assert given == [*(Scan(f"000421133{n}") for n in range(len(DRESSINGS))), Press("go")]


def test_the_virtual_boxs_page_takes_a_readers_digits_as_a_card(open_page, sim):
    sim.press("6")
    page, pressed = open_page(sim.url), []
    page.on("request", lambda asked: asked.url.endswith("/press") and pressed.append(asked))
    page.locator("#box").wait_for()
    tap_a_card_of_each_reader(page)
    with page.expect_response("**/api/bench/press"):
        page.keyboard.press("g")
    assert [asked.post_data_json["button"] for asked in pressed] == ["go"]
    assert len(sim.state["game"]["players"]) == len(DRESSINGS)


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
