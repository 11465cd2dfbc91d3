"""Someone at the virtual box's page, with a mouse or a finger."""

import time

from playwright.sync_api import expect

from tests.browser.voices import VOICES

SMALL = {"width": 900, "height": 500}  # With no GPU, every pixel costs time.

# A machine that runs tests has no voice, and nobody to listen to its buzzer.
EARS = VOICES
EARS += """
window.heard = { said: [], notes: [] };
const setValueAtTime = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, when) {
  heard.notes.push(value);
  return setValueAtTime.call(this, value, when);
};
"""


class Player:
    def __init__(self, page):
        self.page = page
        page.locator("#box").wait_for()

    def answer(self, action):
        """Do something on the page, and give the state that the box answers with."""
        with self.page.expect_response(lambda r: r.request.method == "POST") as response:
            action()
        return response.value.json()

    def key(self, button):
        return self.page.locator(f':is(#box, #tray) [data-button="{button}"]')

    def press(self, *buttons):
        return [self.answer(self.key(button).click) for button in buttons][-1]

    def type(self, *keys):
        return [self.answer(lambda key=key: self.page.keyboard.press(key)) for key in keys][-1]

    def pawn(self, player):
        return self.page.locator(f'.map-pawn[data-player="{player}"]')

    def spot(self, place):
        return self.page.locator(f'.map-spot[data-place="{place}"]')

    def drag(self, pawn, spot):
        pawn.hover()
        self.page.mouse.down()
        self.page.mouse.move(*middle(spot), steps=4)
        self.page.mouse.up()

    def sees(self, **attributes):
        """Wait until the mat has caught up with the box: `sees(screen="Lobby")`."""
        for name, value in attributes.items():
            expect(self.page.locator("body")).to_have_attribute(f"data-{name}", value)

    def listen(self):
        self.page.evaluate(f"() => {{ {EARS} }}")

    def heard(self, what):
        return self.page.evaluate(f"heard.{what}")

    def until(self, condition):
        """The page's policy forbids the `eval` that Playwright's own waiting needs."""
        self.page.evaluate(
            f"""async () => {{
              for (let tries = 0; !({condition}); tries++) {{
                if (tries > 1200) throw new Error("It never happened.");
                await new Promise((resolve) => setTimeout(resolve, 25));
              }}
            }}"""
        )


class Finger:
    """Touches carry their own times, so a flick is as fast on a busy machine as on an idle one."""

    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)

    def flick(self, pawn, spot):
        pawn.tap(trial=True)  # waits until it stands still
        (x, y), (to_x, to_y) = middle(pawn), middle(spot)
        self._stroke([(x + (to_x - x) * n / 3, y + (to_y - y) * n / 3) for n in range(4)])

    def tap(self, point):
        self._stroke([point])

    def _stroke(self, path):
        start, *moves = ([{"x": x, "y": y}] for x, y in path)
        touches = [("touchStart", start), *(("touchMove", to) for to in moves), ("touchEnd", [])]
        began = time.time()
        for n, (kind, points) in enumerate(touches):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + n / 120}
            self._screen.send("Input.dispatchTouchEvent", touch)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
