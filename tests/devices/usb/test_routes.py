"""`/api/bench/key` and `/api/bench/scan`, on a real `hopbox sim` and on the fake clock."""

import json
import sys
from urllib.error import HTTPError

import pytest
from msgspec.structs import replace

from hopbox.devices.usb import keys, virtual
from hopbox.engine.messages import Press, Scan
from tests.running_sim import QUICK_PANEL, Sim

# It ends the process at any try for the computer's own input devices, or for news of them.
WATCHED = """
import os, sys
def watch(event, arguments):
    if "/dev/input" in str(arguments[:1]) or event == "import" and "usb.kernel" in arguments[0]:
        os._exit(3)
sys.addaudithook(watch)
from hopbox import cli
cli.main(sys.argv[1:])
"""


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    folder = tmp_path_factory.mktemp("usb") / "sim"
    sim = Sim(folder, 1, QUICK_PANEL, (sys.executable, "-c", WATCHED))
    yield sim
    sim.stop()
    assert "Traceback" not in sim.errors.read_text()


def test_keys_answer_once_saved_and_the_computers_own_devices_stay_shut(sim):
    def key(name):
        return sim.post("/api/bench/key", key=f"KEY_{name}")

    assert [key(name)["screen"] for name in ("A", "F5", "KP1")] == ["home", "home", "lobby"]
    key("1"), key("KP2")
    started = key("PAGEDOWN")
    assert [player["name"] for player in started["game"]["players"]] == ["Rabbit", "Owl"]
    assert sim.post("/api/bench/scan", code="123456") == started
    sim.kill_and_start()
    assert sim.state["game"] == started["game"]


@pytest.mark.parametrize(
    ("route", "body", "fix"),
    [
        ("key", {"key": "pagedown"}, "KEY_PAGEDOWN"),
        ("key", {"key": 109}, "KEY_PAGEDOWN"),
        ("key", {}, "KEY_PAGEDOWN"),
        *(("scan", {"code": code}, "1 to 128") for code in ("", " ", "1" * 129, "12\n3", "ñ")),
        ("scan", {"code": 4211337}, "0004211337"),
    ],
)
def test_a_wrong_body_is_refused_with_the_fix(sim, route, body, fix):
    with pytest.raises(HTTPError) as refusal:
        sim.post(f"/api/bench/{route}", **body)
    assert refusal.value.code == 422
    assert fix in json.load(refusal.value)["error"]


def test_every_request_counts_however_quickly_they_come(box, emitted):
    twin, codes = box.bench.twin("usb"), [f"{number:010}" for number in (*range(40), 39, 39)]

    async def script():
        for name in ("KEY_PAGEUP", "KEY_PAGEUP", "KEY_LEFT", "KEY_KP0", "KEY_KP0"):
            await twin.key(name)
        for code in codes:
            await twin.scan(code)

    box.run(script())
    assert emitted == [*[Press("undo")] * 3, *[Press("stop")] * 2, *map(Scan, codes)]


def test_a_script_waits_out_a_guard_but_undo_and_a_click_do_not(box, emitted):
    twin = box.bench.twin("usb")
    for send, waits in [
        (twin.key("KEY_ENTER"), True),
        (twin.scan("1234"), True),
        (twin.key("KEY_PAGEUP"), False),
        (twin.key("KEY_ENTER", wait=False), False),
    ]:
        until = box.loop.time() + 2
        box.daemon.scene = replace(box.scene, guard_until=until)
        box.run(send)
        assert (box.loop.time() > until) == waits
    assert len(emitted) == 4


def test_any_printable_code_can_be_typed():
    everything = "".join(map(chr, range(32, 127)))
    assert {code for code, _ in virtual.typed(everything)} <= {*keys.CHARACTERS, 28, 42}
