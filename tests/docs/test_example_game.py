"""The manual's example, and a game of turns, copied into a copy of Hopbox with no other edit."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

import hopbox
from tests.browser.conftest import chromium, open_page  # noqa: F401
from tests.printing import proof
from tests.running_sim import QUICK_PANEL, Sim

ROOT = Path(__file__).parents[2]
PACKAGE = Path(hopbox.__file__).parent
EXAMPLE = ROOT / "docs/example/four_corners"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """The command that runs a piece of code with that copy."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(PACKAGE, folder / "controller/hopbox")
    shutil.copytree(ROOT / "firmware", folder / "firmware")
    shutil.copytree(ROOT / "tests/docs/hop_race", folder / "controller/hopbox/games/hop_race")
    shutil.copytree(EXAMPLE, folder / "controller/hopbox/games/four_corners")
    first = f"import sys; sys.path.insert(0, {str(folder / 'controller')!r}); "
    return lambda code: (sys.executable, "-c", first + code)


def test_the_example_is_short_and_plays_right_in_every_phase(python):
    assert sum(len(path.read_text().splitlines()) for path in EXAMPLE.glob("*.py")) <= 150
    checks = ["-q", "-p", "no:cacheprovider", "tests/docs/four_corners_checks.py"]
    code = f"import pytest; sys.exit(pytest.main({checks}))"
    ran = subprocess.run(python(code), cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0 and "3 passed" in ran.stdout, ran.stdout


def test_the_pages_show_the_examples_own_places(python, tmp_path, open_page):  # noqa: F811
    command = python("from hopbox.cli import main; sys.exit(main())")
    sim = Sim(tmp_path / "sim", 1, QUICK_PANEL, command)
    try:
        sim.post("/api/bench/open", entry="four-corners")
        sim.press("1", "2", "go", "stop")
        screen = open_page(f"{sim.url}/screen")
        phone = open_page(f"{sim.url}/agent#{sim.pin}")
        expect(screen.locator(".map-name")).to_have_text(["Red", "Blue", "Green", "Purple"])
        expect(screen.locator(".map-runway")).to_have_count(0)
        while not (sim.scene["behind"] or sim.scene["screen"])["stamping"]:
            sim.press("go")
        called = sim.scene["screen"]["lit"][0]
        place = next(each for each in sim.scene["places"] if each["marker"] == called)
        name = place["label"].removeprefix("corner.").title()
        expect(phone.get_by_text(f"Who gets this stamp? {name}")).to_be_visible()
        lit = screen.locator(".map-spot.lit")
        expect(lit.locator(".map-name")).to_have_text([name])
        assert f"--glow: {place['colour']}" in lit.get_attribute("style")
        with phone.expect_response("**/api/tap"):
            phone.get_by_role("button", name="Owl").click()
        assert [each["stamps"] for each in sim.state["game"]["players"]] == [[], [called]]
    finally:
        sim.stop()
    assert sim.errors.read_text() == ""


def test_a_game_of_turns_with_views_of_its_own_is_a_whole_game(python, tmp_path, open_page):  # noqa: F811
    command = python("from hopbox.cli import main; sys.exit(main())")
    sim = Sim(tmp_path / "sim", 1, QUICK_PANEL, command)

    def run(*words):
        return subprocess.check_output([*command, *words], text=True)

    def download(name):
        asked = Request(f"{sim.url}/api/games/1/{name}", headers={"Hopbox-Pin": sim.pin})
        with urlopen(asked) as answer:
            return answer.read()

    try:
        while "hop-race" not in (tiles := [one["preset"] for one in sim.scene["screen"]["tiles"]]):
            assert sim.press("stop")["screen"] == "home"
        rolled = sim.press(str(tiles.index("hop-race") + 1), "3", "5", "go", "go")["game"]
        assert rolled["islands"]["Cat"] > 0
        assert sim.press("undo")["game"]["islands"] == {"Cat": 0, "Pig": 0}
        sim.kill_and_start()
        assert sim.press("go", "go")["game"] == rolled

        screen = open_page(f"{sim.url}/screen")
        phone = open_page(f"{sim.url}/agent#{sim.pin}")
        expect(screen.get_by_text("Hop Race").first).to_be_visible()
        with phone.expect_response("**/api/tap"):
            phone.get_by_role("button", name="Roll", exact=True).click()
        assert sim.state["game"]["islands"]["Pig"] > 0
        while max((islands := sim.state["game"]["islands"]).values()) < 10:
            sim.press("go")
        winner = max(islands, key=islands.get)
        expect(screen.get_by_text(winner).first).to_be_visible()

        (tmp_path / "race.jsonl").write_text(run("export", "--data-dir", sim.data_dir))
        assert json.loads(run("replay", tmp_path / "race.jsonl", "--json")) == sim.state["game"]
        assert f"1,{winner},10,yes" in download("results.csv").decode()
        assert f"{winner} won Hop Race with 10" in proof.texts(download("certificate.pdf"))[0]
    finally:
        sim.stop()
    assert sim.errors.read_text() == ""


def test_the_home_screen_loads_nothing_of_a_game_but_its_front(python):
    code = """
from hopbox.games import installed
from hopbox.engine import messages, react, view
from hopbox.render import lights, oled, speech, tones
from hopbox.settings import Settings
from hopbox.panel import routing
given = {"games": installed(), "router": routing, "boot": "", "languages": ("en",)}
state = react.start(Settings(), messages.Saved(), 0, **given)
scene = view.scene(state, 9)
lights.lights(scene, 9), oled.draw(scene, 9), speech.call(scene), tones.tones(scene, 9)
print(*sys.modules)"""
    loaded = subprocess.check_output(python(f"exec({code!r})"), text=True).split()
    assert "hopbox.games.hop_race" in loaded
    inner = r"hopbox\.games\.\w+\.(rules|host|scene|oled|lights|sounds|speech|print)"
    assert [name for name in loaded if re.match(inner, name)] == []


def test_nothing_outside_the_games_names_one():
    a_game = re.compile(
        r"(?i)island[ _-]?hop\b|hop[ _-]?to[ _-]?it|(party|class|table|dance)[ _-]hop\b"
    )
    sources = [
        path.relative_to(PACKAGE)
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".js", ".css", ".html", ".po") and a_game.search(path.read_text())
    ]
    assert len(sources) > 20
    assert [p for p in sources if p.parts[0] != "games" and "migrations" not in str(p)] == []


def test_the_engine_names_no_island_airport_or_passport():
    sources = list((PACKAGE / "engine").glob("*.py"))
    assert len(sources) > 10
    assert [
        p.name for p in sources if re.search("(?i)island|airport|passport", p.read_text())
    ] == []
