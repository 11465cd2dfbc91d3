"""A phone in a test's hand: its clock, its network, and games to hold it in."""

from playwright.sync_api import expect

from tests.box import ISLAND_HOP, JAMAICA, face_of
from tests.web.looking import PHONE, button
from tests.web.served import ask

CALM = {**PHONE, "reduced_motion": "reduce"}

# The page times its user's hand by this clock, and the browser counts quick taps on one spot. At
# first a second passes between any two things that the page times, and each tap is counted as the
# first, so that no tap of a test is taken for a slip, however fast the machine is.
UNHURRIED = """() => {
  let now = Date.now();
  window.Date.now = () => (now += 1000); // Under Firefox's driver, a bare Date is not the page's.
  Object.defineProperty(MouseEvent.prototype, "detail", { configurable: true, value: 1 });
}"""
LATER = """(ms) => {
  const now = Date.now() + ms;
  Date.now = () => now;
  delete MouseEvent.prototype.detail;
}"""
CLIPPED = """() => {
  const wide = [...document.querySelectorAll("html, main, .sheet, button")]
    .filter((part) => !part.querySelector(":scope > .seconds") && !part.matches(".roll *"))
    .filter((part) => part.scrollWidth > part.clientWidth);
  const cut = [...document.querySelectorAll("select")].filter((list) => {
    const whole = document.body.appendChild(list.cloneNode(true));
    whole.style.cssText = `position: fixed; max-width: none; font: ${getComputedStyle(list).font}`;
    const isCut = whole.offsetWidth > list.offsetWidth + 1;
    whole.remove();
    return isCut;
  });
  return [...wide, ...cut].map((part) => part.textContent.slice(0, 80));
}"""


def open_phone(open_page, box, **device):
    page = open_page(f"{box.url}/agent#{box.pin}", **device or CALM)
    page.evaluate(UNHURRIED)
    page.locator("nav").wait_for()
    return page


def later(ms, *pages):
    """Move these phones' clocks on, and stop them there."""
    for page in pages:
        page.evaluate(LATER, ms)


def caught_up(served, *pages):
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-moment", str(served.scene.moment.id))


def sent(page, served, action):
    """Once the box is ready, do something that taps. Give its intent, with the page redrawn."""
    served.play(lambda box: box.run(box.bench.wait_out_guard("go")))
    with page.expect_response("**/api/tap"):
        action()
    caught_up(served, page)
    return served.taps[-1].intent


def tap(page, served, name):
    return sent(page, served, button(page, name).tap)


def clipped(page):
    """Whatever is too wide for its place."""
    return page.evaluate(CLIPPED)


def notice(page):
    return page.locator(".notice:not(:empty)")


def upload(page, content, name="class.csv"):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


class SlowNetwork:
    """Holds each tap on its way to the box until `deliver` is called."""

    def __init__(self, page, served):
        self._page, self._served, self._held = page, served, []
        page.route("**/api/tap", lambda route: self._held.append(route))

    def deliver(self, count=1):
        for _ in range(count):
            for _ in range(3000):
                if self._held:
                    break
                self._page.wait_for_timeout(10)
            assert self._held, "the page sent no tap"
            sent(self._page, self._served, self._held.pop(0).continue_)


def start(box, preset, who, **options):
    ask(box, "open", preset=preset)
    ask(box, "roster", names=list(who))
    for name, value in options.items():
        ask(box, "choose", option=name, value=value)
    box.press("go", gap=4)


def roll_for_stamps(box):
    """The box then asks who stands on Jamaica, and after that on Madagascar."""
    box.roll(ISLAND_HOP, face_of(JAMAICA))


def ask_about_jamaica(box, who, **options):
    start(box, "island-hop", who, **options)
    roll_for_stamps(box)


def win(box, who, **options):
    """The first of them wins with a stamp of Jamaica."""
    ask_about_jamaica(box, who, stamps=1, **options)
    ask(box, "claim", player=0, island=JAMAICA)
    box.press("go", "go", gap=4)


def start_a_turn(box, who, **options):
    start(box, "hop-to-it", who, **options)
    box.press("go", gap=2)


def stamps(box):
    return {row["name"]: row["stamps"] for row in box.state["game"]["players"] if row["stamps"]}


def scores(box):
    return [row["scores"] for row in box.state["game"]["players"]]
