"""`make test-windows`: Hopbox as a Windows user meets it, under Wine.

KEEP=1 keeps the libraries that the last run's first double-click fetched.
"""

import json
import os
import shutil
from urllib.request import Request, urlopen

import openpyxl
import pypdf
import pytest

from tests.elsewhere import wine
from tests.elsewhere.wine import DoubleClicked, hopbox
from tests.running_sim import QUICK_PANEL

NAMES = ["Zoë", "Łucja", "李明"]  # No code page of Windows has all three.
MOST_PRESSES = 600


@pytest.fixture(scope="module", autouse=True)
def laptop():
    wine.download(keep_libraries=bool(os.environ.get("KEEP")))
    wine.switch_on()
    try:
        yield
    finally:
        wine.pull_the_plug()


@pytest.fixture
def double_click(tmp_path):
    for folder in wine.saves():
        shutil.rmtree(folder)
    wine.OPENED.write_text("")
    (tmp_path / "quick.toml").write_text(QUICK_PANEL)
    boxes = []

    def double_click(*, quick=False):
        flags = ["--config", wine.windows_path(tmp_path / "quick.toml"), "--seed", "1"]
        boxes.append(DoubleClicked(*flags if quick else ()))
        return boxes[-1]

    yield double_click
    for box in boxes:
        box.stop()


def tap(box, do, **values):
    version = box.scene["version"]
    return box.post("/api/bench/tap", id=f"{version}", seen=version, intent={"do": do, **values})


def play(box, state, until):
    """The first child stands on every island that is asked for."""
    for _ in range(MOST_PRESSES):
        if until(state["game"]):
            return state
        if state["asking"] and state["asking"] not in state["game"]["players"][0]["stamps"]:
            box.press("1")
        state = box.press("go")
    pytest.fail("The game did not get there.")


def test_a_whole_game_with_a_kill_and_a_resume(double_click, tmp_path):
    box = double_click(quick=True)
    box.press("1")
    box.press("1", "2")
    for player, name in enumerate(NAMES[:2]):
        tap(box, "rename", player=player, name=name)
    tap(box, "add", name=NAMES[2])
    state = play(box, box.press("go"), lambda game: len(game["players"][0]["stamps"]) >= 4)
    assert state["die"] == "serial" and box.scene["faults"] == []
    record = hopbox("export")
    box.stop()

    box = double_click(quick=True)
    assert box.state["game"] == state["game"] and hopbox("export") == record
    state = play(box, box.press("go"), lambda game: game["phase"] == "over")
    assert state["game"]["winners"] == NAMES[:1]
    assert state["die"] == "serial" and box.scene["faults"] == []
    assert box.press("undo")["game"]["winners"] == []
    assert (wine.saves()[0] / "hopbox.db").exists()

    (tmp_path / "game.jsonl").write_text(hopbox("export"), "utf-8")
    assert json.loads(hopbox("replay", tmp_path / "game.jsonl", "--json")) == box.state["game"]
    assert all(name in hopbox("replay", tmp_path / "game.jsonl") for name in NAMES)


def test_a_second_double_click_opens_the_same_box(double_click):
    first = double_click()
    assert wine.opened(1) == [first.url]
    second = double_click()
    assert "Setting Hopbox up" not in second.said
    assert second.process.wait(wine.PATIENCE) == 0
    assert wine.opened(2) == [first.url] * 2


def test_without_python_it_says_where_to_get_it():
    done = wine.run("cmd", "/c", wine.LAUNCHER, python=False)
    assert done.returncode == 1 and b"https://www.python.org/downloads/" in done.stdout


def test_the_pages_and_the_twins(double_click):
    box = double_click(quick=True)
    kinds = {"/": "text/html", "/screen": "text/html", "/agent": "text/html"}
    kinds |= {"/static/shared/ui.js": "text/javascript", "/api/bench/oled.png": "image/png"}
    kinds |= {"/static/games/island-hop/screen.css": "text/css"}
    for path, kind in kinds.items():
        with urlopen(Request(box.url + path)) as answer:
            assert answer.headers.get_content_type() == kind and len(answer.read()) > 200
    box.press("1")
    box.post("/api/bench/scan", code="0004211337")
    state = box.post("/api/bench/key", key="KEY_PAGEDOWN")
    assert len(state["game"]["players"]) == 1
    assert box.post("/api/bench/plug", part="die", plugged=False)["die"] == "built-in"
    assert box.post("/api/bench/plug", part="die", plugged=True)["die"] == "serial"


def test_a_workbook_is_read_and_the_kit_is_printed(tmp_path):
    book = openpyxl.Workbook()
    for name in "Name", *NAMES:
        book.active.append([name])
    book.save(tmp_path / "año 2.xlsx")
    assert hopbox("roster", tmp_path / "año 2.xlsx").split() == NAMES
    assert "Łódź.pdf" in hopbox("print", "--output", tmp_path / "Łódź.pdf")
    assert any(
        "Jamaica" in page.extract_text() for page in pypdf.PdfReader(tmp_path / "Łódź.pdf").pages
    )


def test_sounds_are_made_and_played(tmp_path):
    script = """if True:
        import av, sys
        from hopbox.audio import programs, tracks
        from hopbox.audio.voice import clips
        from hopbox.devices.sound import aloud, settings
        converter = programs.start("song_program", tracks.tunes()["birthday"].path, sys.argv[1])
        assert converter.wait() == 0, converter.stdout.read()
        samples = next(av.open(sys.argv[1]).decode()).to_ndarray()
        aloud.play(clips.wav(samples.tobytes(), 44_100), settings.Voice())
        print(abs(samples).max())"""
    (tmp_path / "sound.py").write_text(script)
    assert int(wine.python(tmp_path / "sound.py", tmp_path / "song.flac")) > 1000


def test_with_no_voice_say_tells_a_windows_user_what_to_get():
    path = wine.windows_path(wine.COPY / "controller")
    done = wine.run(wine.PYTHON, "-m", "hopbox", "say", "Hola", PYTHONPATH=path)
    assert done.returncode == 1 and b"espeak-ng.msi" in done.stderr


def test_ctrl_c_stops_a_box_that_sleeps(tmp_path):
    script = """if True:
        import signal, sys, time, webbrowser
        from hopbox.cli import main
        webbrowser.open = lambda url: (time.sleep(1), signal.raise_signal(signal.SIGINT))
        sys.exit(main())"""
    (tmp_path / "stopped.py").write_text(script)
    wine.python(tmp_path / "stopped.py", "sim", "--port", "0", "--data-dir", tmp_path / "saves")
    assert not (tmp_path / "saves/sim.port").exists()
