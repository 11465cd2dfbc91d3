"""`make test-stress`: a real virtual box in each game, worked by five hands at once.

Parts are unplugged, the disk fills, and the box is killed. It needs a mount namespace of its own.
"""

import itertools
import json
import os
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from urllib.error import HTTPError

import pytest

from hopbox.engine import record
from hopbox.games import installed
from hopbox.store import export
from tests.running_sim import QUICK_PANEL, Sim

SECONDS = float(os.environ.get("SECONDS_A_ROUND", "5"))
BUTTONS = [*"123456", *["go"] * 8, "undo", "undo", "hourglass"]
KEYS = ["KEY_KP1", "KEY_KP2", "KEY_KPENTER", "KEY_PAGEDOWN", "KEY_BACKSPACE"]
TAP_IDS = itertools.count()


def panel(sim, chance):
    sim.press(chance.choice(BUTTONS))


def keypad(sim, chance):
    sim.post("/api/bench/key", key=chance.choice(KEYS))


def reader(sim, chance):
    sim.post("/api/bench/scan", code=f"00042113{chance.randrange(10, 16)}")


def phone(sim, chance):
    scene = sim.scene
    offered = [a["intent"] for a in scene["actions"] if a["enabled"] and a["button"] != "stop"]
    # Ending or skipping at every other tap would leave little of a game to work on.
    playing_on = [each for each in offered if each["do"] not in ("endgame", "skip")]
    intent = chance.choice([*(offered if chance.random() < 0.1 else playing_on), {"do": "go"}])
    sim.post("/api/bench/tap", id=str(next(TAP_IDS)), seen=scene["version"], intent=intent)


def toddler(sim, chance):
    if chance.random() < 0.3:
        sim.post("/api/bench/shake")
    else:
        part = chance.choice(["die", "oled", "lights"])
        sim.post("/api/bench/plug", part=part, plugged=chance.random() < 0.5)


def all_at_once(sim, chance, done):
    until = time.monotonic() + SECONDS

    def work(hand, own_chance):
        while time.monotonic() < until:
            try:
                hand(sim, own_chance)
            except HTTPError as refusal:
                assert refusal.code == 409, (hand.__name__, refusal.read())
            done[hand.__name__] += 1

    with ThreadPoolExecutor(5) as pool:
        hands = (panel, keypad, reader, phone, toddler)
        for job in [pool.submit(work, hand, Random(chance.random())) for hand in hands]:
            job.result()


def faults(sim):
    return {fault["kind"] for fault in sim.scene["faults"]}


def until(condition):
    limit = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < limit
        time.sleep(0.2)


def paused(sim):
    """The state, once no timer can change it."""
    until(lambda: sim.state["screen"] == "menu" or not sim.press("stop"))
    return sim.state


def saved_game(sim):
    rules, game = record.replay(export(sim.data_dir), installed())
    return json.loads(json.dumps(rules.report(game)))


def back_to_play(sim, entry):
    for _ in range(10):
        state = sim.state
        if state["screen"] == "game" and state["game"]["phase"] != "over":
            return
        sim.post("/api/bench/open", entry=entry) if state["screen"] == "home" else sim.press("go")
        if sim.state["screen"] == "lobby" and not sim.scene["screen"].get("players"):
            sim.press("1", "2", "3")
    raise AssertionError(f"no way back into a game from {sim.scene}")


@pytest.fixture
def disk(tmp_path):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", tmp_path], check=True)
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def fill(path):
    with suppress(OSError), path.open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


@pytest.mark.parametrize("entry", [preset.name for preset, _ in installed().presets])
def test_nothing_is_lost_and_nothing_breaks(entry, disk, tmp_path_factory):
    folder = tmp_path_factory.mktemp("box") / "sim"
    sim = Sim(folder, entry, QUICK_PANEL, data_dir=disk / "data")
    chance, done = Random(entry), Counter()
    try:
        for trouble in ("none", "fills", "none", "full at the start", "none"):
            if trouble != "none":
                fill(disk / "filler")
            if trouble == "full at the start":
                sim.kill_and_start()
            back_to_play(sim, entry)
            all_at_once(sim, chance, done)
            before = paused(sim)["game"]
            # SQLite may have room inside its own files. Then the game must be there already.
            if "not-saving" in faults(sim):
                done["told of a full disk"] += 1
            elif before:
                assert saved_game(sim) == before
            (disk / "filler").unlink(missing_ok=True)
            until(lambda: "not-saving" not in faults(sim))
            sim.kill_and_start()
            assert not faults(sim) & {"save-damaged", "cannot-resume", "not-saving"}
            if before:
                assert saved_game(sim) == before
                done["games found whole"] += 1
    finally:
        sim.stop()
    print(dict(done))
    assert done["games found whole"]
    assert "Traceback" not in sim.errors.read_text()
