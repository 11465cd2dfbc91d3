"""The contract's routes, on a real `hopbox sim`."""

import base64
import io
import json

import httpx
import pytest
from PIL import Image

from tests.running_sim import PATIENCE, QUICK_PANEL, Sim


def serve(folder):
    sim = Sim(folder / "sim", 7, QUICK_PANEL)
    with httpx.Client(base_url=sim.url, timeout=PATIENCE, trust_env=False) as client:
        sim.http = client
        yield sim
    sim.stop()
    assert "Traceback" not in sim.errors.read_text()


@pytest.fixture
def sim(tmp_path):
    yield from serve(tmp_path)


@pytest.fixture(scope="module")
def at_home(tmp_path_factory):
    """Shared by the tests that must leave it on the home screen."""
    yield from serve(tmp_path_factory.mktemp("at-home"))


def oled(sim):
    return Image.open(io.BytesIO(sim.http.get("/api/bench/oled.png").content)).convert("1")


def events(stream):
    return (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))


def plug(sim, part, plugged):
    return sim.post("/api/bench/plug", part=part, plugged=plugged)


@pytest.mark.parametrize(
    ("route", "body", "status", "reason"),
    [
        ("press", b"", 400, "not JSON"),
        ("press", b"button=go", 400, "not JSON"),
        ("press", b'{"button": "1"', 400, "not JSON"),
        ("press", b'{"button": "1"} x', 400, "not JSON"),
        ("press", b'{"button": "\xff"}', 400, "not JSON"),
        ("press", b'{"button": "1", "hold_seconds": NaN}', 400, "not JSON"),
        ("press", b"null", 422, "object"),
        ("press", b'["1"]', 422, "object"),
        ("press", b"{}", 422, "`button`"),
        ("press", b'{"button": 1}', 422, "$.button"),
        ("press", b'{"button": ["1"]}', 422, "$.button"),
        ("press", b'{"button": "7"}', 422, "Unknown button '7'. Use one of: go, "),
        ("press", b'{"button": ""}', 422, "Unknown button"),
        ("press", b'{"button": "1", "hold": 2}', 422, "`hold`"),
        ("press", b'{"button": "1", "hold_seconds": -1}', 422, "hold_seconds"),
        ("press", b'{"button": "1", "hold_seconds": 61}', 422, "hold_seconds"),
        ("press", b'{"button": "1", "hold_seconds": 1e999}', 422, "hold_seconds"),
        ("press", b'{"button": "1", "hold_seconds": "2"}', 422, "hold_seconds"),
        ("press", b'{"button": "1", "hold_seconds": true}', 422, "hold_seconds"),
        ("plug", b"", 400, "not JSON"),
        ("plug", b'{"part": "die"}', 422, "`plugged`"),
        ("plug", b'{"part": "die", "plugged": "false"}', 422, "$.plugged"),
        ("plug", b'{"part": "die", "plugged": 0}', 422, "$.plugged"),
        ("plug", b'{"part": "fan", "plugged": false}', 422, "Use one of: die, oled"),
        ("shake", b"hard", 400, "not JSON"),
        ("shake", b'{"face": 6}', 422, "`face`"),
        ("tap", b'{"do": "go"}', 422, "`id`"),
        pytest.param("tap", b'{"x":' + b"[" * 100_000, 400, "not JSON", id="nested"),
    ],
)
def test_a_malformed_body_gets_the_reason_and_changes_nothing(at_home, route, body, status, reason):
    answer = at_home.http.post(f"/api/bench/{route}", content=body)
    assert answer.status_code == status
    assert reason in answer.json()["error"]
    assert at_home.state["screen"] == "home"


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (b'{"button":"hourglass"}', {}),
        (b'{"button":"hourglass"}', {"Content-Type": "application/x-www-form-urlencoded"}),
        (b'\xef\xbb\xbf{"button":"hourglass"}\r\n', {}),
        (b'{"button":"hourglass","hold_seconds":0}', {}),
        (b'{"button":"hourglass","hold_seconds":0.05}', {}),
        (b'{"button":"hourglass","hold_seconds":null}', {}),
    ],
)
def test_a_press_is_taken_as_people_send_it(at_home, body, headers):
    answer = at_home.http.post("/api/bench/press", content=body, headers=headers)
    assert (answer.status_code, answer.json()["screen"]) == (200, "home")


def test_another_sites_page_cannot_press(at_home):
    elsewhere = {"Origin": "http://elsewhere.example"}
    answer = at_home.http.post("/api/bench/press", json={"button": "1"}, headers=elsewhere)
    assert answer.status_code == 403
    assert at_home.state["screen"] == "home"


def test_the_invitation_holds_the_pin_that_the_agents_routes_want(at_home):
    tap = {"id": "a", "seen": {"boot": "old", "question": 0, "revision": 0}, "intent": {"do": "go"}}
    answer = at_home.http.post("/api/tap", json=tap, headers={"Hopbox-Pin": at_home.pin})
    assert answer.json()["reason"] == "stale"


def test_a_press_answers_with_the_state_and_the_oled_has_followed(sim):
    assert sim.state.items() >= {"screen": "home", "game": None, "asking": None}.items()
    assert sim.press("1")["screen"] == "lobby"
    lobby = oled(sim)
    assert sim.press("stop")["screen"] == "menu"
    assert lobby.size == (128, 64)
    assert oled(sim).tobytes() != lobby.tobytes()
    state = sim.press("go", "1", "2", "go")
    assert state == sim.state
    assert [player["name"] for player in state["game"]["players"]] == ["Rabbit", "Owl"]


def test_the_stream_and_the_markers_show_the_island_that_is_asked_about(sim):
    state = sim.press("1", "1", "2", "go")
    while not state["asking"]:
        state = sim.press("go")
    island = sim.press("go")["asking"]
    with sim.http.stream("GET", "/api/bench/events") as stream:
        frame = next(f for f in events(stream) if [m for m in f["lit"] if m <= 10] == [island])
    markers = sim.get("/api/bench/markers")
    assert markers["islands"] == [number == island for number in range(1, 11)]
    assert len(markers["airport"]) == 3
    assert len(base64.b64decode(frame["oled"])) == 128 * 64 // 8


def test_a_shake_rolls_only_when_the_game_waits_for_a_roll(sim):
    assert plug(sim, "die", True)["die"] == "serial"
    assert sim.http.post("/api/bench/shake").json()["screen"] == "home"
    sim.press("1", "1", "2", "go")
    for rolls in (1, 2):
        sim.post("/api/bench/shake")
        assert sim.scene["screen"]["rolls"] == rolls


def test_the_game_goes_on_with_both_cables_out(sim):
    sim.press("1", "1", "2", "go")
    assert plug(sim, "die", False)["die"] == "built-in"
    plug(sim, "oled", False)
    sim.post("/api/bench/shake")
    assert sim.scene["screen"]["rolls"] == 0
    sim.press("go")
    assert sim.scene["screen"]["rolls"] == 1
    assert oled(sim).getbbox() is None
    assert {fault["kind"] for fault in sim.scene["faults"]} == {"die", "display"}
    assert plug(sim, "die", True)["die"] == "serial"
    plug(sim, "oled", True)
    assert oled(sim).getbbox() is not None
    assert sim.scene["faults"] == []


def test_a_tap_needs_no_pin_and_a_refusal_is_worded(sim):
    def tap(name, **intent):
        body = {"id": name, "seen": sim.scene["version"], "intent": intent}
        return sim.http.post("/api/bench/tap", json=body)

    tap("a", do="guide")
    assert tap("b", do="hop", player=0, island=3).json()["game"]["players"][0]["island"] == 3
    refused = tap("c", do="hop", player=9, island=3)
    assert (refused.status_code, refused.json()["reason"]) == (409, "unknown-player")
    assert "refused." not in refused.json()["error"]


def test_a_shake_that_the_guided_game_refuses_leaves_the_die_armed(sim):
    sim.post("/api/bench/tap", id="a", seen=sim.scene["version"], intent={"do": "guide"})
    moments = set()
    for _ in range(2):
        sim.post("/api/bench/shake")
        assert sim.scene["moment"]["event"]["kind"] == "Refused"
        moments.add(sim.scene["moment"]["id"])
    assert len(moments) == 2
