"""The benchmarks' arithmetic, and that they still reach the real `hopbox run`."""

import sys
from math import inf

from benchmarks import launch, room
from benchmarks.presses import delay, skipped_winks
from benchmarks.program import Program
from benchmarks.report import compare, tables

RESTLESS = """
import socket, sys, threading

def churn():
    while True:
        brief = threading.Thread(target=socket.socket(socket.AF_UNIX).close)
        brief.start()
        brief.join()

kept = socket.socket(), socket.socket(socket.AF_UNIX)
threading.Thread(target=churn, daemon=True).start()
for _ in sys.stdin:
    print("ready=1", flush=True)
"""


def test_a_ratio_over_its_target_is_a_miss():
    fast, slow = (
        compare("ready", "Start", "ms", {"hopbox": seconds, "mpf": 0.4, "floor": 0.1}, most=0.75)
        for seconds in (0.2, 0.32)
    )
    assert (fast.met, slow.met) == (True, False)
    assert tables([fast, slow]).splitlines()[2:] == [
        "| Start | 200 ms | 400 ms | 100 ms | 0.50 × | ≤ 0.75: met    |",
        "| Start | 320 ms | 400 ms | 100 ms | 0.80 × | ≤ 0.75: MISSED |",
    ]
    assert fast.as_json().items() >= {"hopbox": 200, "mpf": 400, "floor": 100}.items()


def test_a_press_that_lights_nothing_or_skips_its_wink_is_counted():
    winked = {"press": 1, "light": 2, "skip-1": 2, "other": 3, "result": 4}
    late = {"press": 1, "light": 3, "other": 3, "skip-1": 3.5, "result": 4}
    dark = {"press": 1, "result": 4}
    assert skipped_winks([winked, late, dark]) == 2
    assert delay([winked, late, dark], "light") == 2
    assert delay([winked, dark, dark], "light") == inf


def test_sockets_and_threads_may_come_and_go_while_they_are_counted(tmp_path):
    with Program([sys.executable, "-c", RESTLESS], {}, tmp_path / "log") as program:
        program.marks("ready")
        assert {program.network_sockets() for _ in range(2000)} == {1}
        assert min(program.sleeps() for _ in range(2000)) > 0


def test_the_measured_box_acts_on_a_press_draws_and_finds_its_die(tmp_path):
    with launch.hopbox(tmp_path, first_key="1") as box:
        marks = box.marks("skip-1", "Opened", "frame", "serial-die")
        assert marks["press"] < marks["skip-1"] < marks["result"]
        assert box.network_sockets() == 0


def test_pages_are_served_after_a_lean_start(tmp_path):
    port = room.free_port()
    with launch.hopbox(tmp_path, settings=room.pages_on(port)) as box, room.connect(port) as link:
        link.sendall(b"GET /screen HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n\r\n" % port)
        assert link.recv(12) == b"HTTP/1.1 200"
        assert box.network_sockets() == 2
