"""Make the manual's pictures of the pages, by playing on a real `hopbox sim`, and of the kit.

Run it from the checkout, on a quiet machine, with the test extras and chromium installed:

    .venv/bin/python -m tools.record_pictures
"""

import base64
import io
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import groupby, pairwise
from pathlib import Path

from PIL import Image, ImageChops
from playwright.sync_api import Error, expect, sync_playwright

from tests.running_sim import QUICK_PANEL, Sim
from tests.web.looking import PHONE

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
STILL = {"width": 1440, "height": 800}
MOVING = {"width": 880, "height": 496}
PROJECTOR = {"width": 1280, "height": 720}
KIT_PAGES = (1, 4, 9, 12, 15, 18, 21, 22, 24, 25)
FRAME_MS = 140
SHOT_MS = 2500
MOST_PRESSES = 40
GUESTS = "Maya, Theo, Isla, Omar, Lucía, Ben, Priya, Kofi"
MOST_BYTES = 2_000_000
CLEAR = 191  # the palette's last entry: "as in the frame before"


@contextmanager
def playing(browser, window, path=""):
    with tempfile.TemporaryDirectory() as folder:
        sim = Sim(Path(folder) / "sim", 3, QUICK_PANEL)
        page = browser.new_page(viewport=window)
        try:
            page.goto(sim.url + path)
            yield sim, page
        finally:
            page.close()
            sim.stop()


def tap(sim, **intent):
    name = str(time.monotonic())
    return sim.post("/api/bench/tap", id=name, seen=sim.scene["version"], intent=intent)


def take_still(sim, page):
    """Table Hop for four, some way in, with someone in the airport."""
    state = sim.press("5", "1", "2", "3", "4", "go")
    for turn in range(300):
        for seat, hopper in enumerate(state["game"]["players"]):
            is_free = state["game"]["phase"] == "choosing" or hopper["island"] is None
            if is_free and not hopper["airport"]:
                tap(sim, do="hop", player=seat, island=(3 * seat + 7 * turn) % 10 + 1)
        state = sim.press("go")
        hoppers = state["game"]["players"]
        stamps = sum(len(hopper["stamps"]) for hopper in hoppers)
        on_islands = sum(hopper["island"] is not None for hopper in hoppers)
        if stamps >= 6 and on_islands == 3 and sim.scene["moment"]["event"].get("hit"):
            break
    expect(page.locator(".plates")).to_be_visible()
    page.wait_for_timeout(7000)  # until the call is whole and the OLED rests
    page.screenshot(path=PICTURES / "virtual-box.png")


def invite(sim):
    guests = sim.post("/api/bench/party/guests", text=GUESTS)["guests"]
    star = guests["children"][0]["id"]
    tap(sim, do="changeclass", class_id=guests["id"], birthday=star, birthday_age=6)
    sim.post("/api/bench/open", entry="party")


def take_quiz(sim, page):
    """The big screen while the answers are on the islands, and the phone at the stamps."""

    def reach(there):
        for _ in range(MOST_PRESSES):
            if there(sim.scene):
                return page.wait_for_timeout(1500)
            sim.press("go")
        sys.exit(f"The quiz has not come to its shot. It is at {sim.scene['screen']}")

    phone = page.context.browser.new_page(**PHONE)
    phone.goto(f"{sim.url}/agent#{sim.pin}")
    sim.post("/api/bench/open", entry="quiz-hop")
    tap(sim, do="roster", names=GUESTS.split(", "), crayons=False)
    tap(sim, do="choose", option="age", value=7)
    reach(lambda scene: scene["screen"].get("signs") and scene["screen"]["lit"] is None)
    page.screenshot(path=PICTURES / "screen.png")
    reach(lambda scene: scene["screen"]["mood"] == "joy")
    for seat in (0, 2, 3, 6):
        tap(sim, do="stands", player=seat)
    phone.wait_for_timeout(1000)
    phone.screenshot(path=PICTURES / "agent.png")
    phone.close()


def take_kit():
    sheet = Image.new("RGB", (5 * 310 + 10, 2 * 434 + 10), "#d8e2e8")
    for place, number in enumerate(KIT_PAGES):
        pages = ["-f", str(number), "-l", str(number)]
        command = ["pdftoppm", "-png", "-scale-to", "424", *pages, PICTURES.parent / "kit.pdf"]
        page = Image.open(io.BytesIO(subprocess.check_output(command)))
        sheet.paste(page, (10 + place % 5 * 310, 10 + place // 5 * 434))
    sheet.quantize(255).save(PICTURES / "kit.png", optimize=True)


def party(sim, page):
    """A few seconds of each part of a whole party. Next and Skip hurry it along."""

    def hurry(until):
        for _ in range(MOST_PRESSES):
            if until(sim.scene):
                return
            sim.press("go")
        sys.exit(f"The party has not come to the next shot. It is at {sim.scene['screen']}")

    page.wait_for_timeout(SHOT_MS)
    sim.press("go")
    hurry(lambda scene: scene["screen"]["mood"] == "joy")
    seen = set()
    while agenda := sim.scene["agenda"]:
        if (part := agenda[0]["label"]) not in seen and part != "leg.calm":
            seen.add(part)
            if part == "leg.finale":
                hurry(lambda scene: scene["music"] == "birthday")
            elif part.startswith("preset."):
                hurry(lambda scene: scene["game"] != "voyage" and is_lively(scene))
            page.wait_for_timeout(SHOT_MS)
        skip = next(a["intent"] for a in sim.scene["actions"] if a["intent"]["do"] == "skip")
        tap(sim, **skip)
    page.wait_for_timeout(SHOT_MS)


def is_lively(scene):
    """A quiz is at its best with the answers on the islands, and any other game with a move."""
    screen, best = scene["screen"], "find" if scene["game"] == "quiz-hop" else "go"
    return screen.get("stage") == "dancing" or screen.get("mood") == best


def film(page, action):
    """Each frame that chromium drew during the action, as (when, PNG)."""
    frames = []
    camera = page.context.new_cdp_session(page)

    def keep(frame):
        frames.append((frame["metadata"]["timestamp"], base64.b64decode(frame["data"])))
        with suppress(Error):  # The last frames may come as the page closes.
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "png"})
    action()
    camera.send("Page.stopScreencast")
    return frames


def save_gif(frames, path):
    """One palette for all frames, and in each only the pixels that changed."""
    ticks = [
        (tick, Image.open(io.BytesIO(list(group)[-1][1])).convert("RGB"))
        for tick, group in groupby(sorted(frames), lambda frame: int(1000 * frame[0] / FRAME_MS))
    ]
    samples = [image for _, image in ticks[:: len(ticks) // 12]]
    sheet = Image.new("RGB", (MOVING["width"], MOVING["height"] * len(samples)))
    for row, image in enumerate(samples):
        sheet.paste(image, (0, row * MOVING["height"]))
    palette = sheet.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=200000)
    whole = [image.quantize(palette=palette, dither=Image.Dither.NONE) for _, image in ticks]
    changes = [whole[0]]
    for before, after in pairwise(whole):
        indices = (Image.frombytes("L", image.size, image.tobytes()) for image in (before, after))
        same = ImageChops.difference(*indices).point(lambda step: 0 if step else 255)
        changes.append(after.copy())
        changes[-1].paste(CLEAR, mask=same)
    starts = [tick for tick, _ in ticks]
    ends = [*starts[1:], starts[-1] + 15]
    lengths = [FRAME_MS * (end - at) for at, end in zip(starts, ends, strict=True)]
    options = {"duration": lengths, "loop": 0, "transparency": CLEAR, "disposal": 1}
    changes[0].save(path, save_all=True, append_images=changes[1:], optimize=False, **options)


def main():
    take_kit()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with playing(browser, STILL) as (sim, page):
            take_still(sim, page)
        with playing(browser, PROJECTOR, "/screen") as (sim, page):
            take_quiz(sim, page)
        with playing(browser, MOVING, "/screen") as (sim, page):
            invite(sim)
            expect(page.get_by_text("Dance Hop").first).to_be_visible()
            page.wait_for_function("document.fonts.ready")
            page.wait_for_timeout(3000)  # until the first frame is the whole page
            frames = film(page, lambda: party(sim, page))
    save_gif(frames, PICTURES / "game.gif")
    if (size := (PICTURES / "game.gif").stat().st_size) > MOST_BYTES:
        sys.exit(f"game.gif has {size} bytes, which is too heavy for a README.")


if __name__ == "__main__":
    main()
