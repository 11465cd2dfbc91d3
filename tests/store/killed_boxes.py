"""Starts a box on one folder again and again, and kills it in mid-play with SIGKILL.

Run as a program, so that it forks with no threads about. For each life it prints a line of JSON:
the game that the box offered, the last one that it showed, and the last that it began to save.
"""

import json
import os
import signal
import sys
import threading
from pathlib import Path
from random import Random

from hopbox.engine.intents import Add, Answer, Go, Open
from hopbox.games import installed
from hopbox.store import Store
from tests.box import Box

PLAYED = [("party-hop", "island-hop"), ("hop-to-it", "hop-to-it"), ("table-hop", "island-hop")]


def begin(box, preset):
    box.tap(Open(preset))
    if box.state["screen"] == "menu":  # It asks before it replaces a running game.
        box.tap(Answer(yes=True))
    for intent in Add("Rabbit"), Add("Owl"), Go():
        box.tap(intent)


def live(folder, seed, pipe):
    def tell(what, game):
        os.write(pipe, json.dumps([what, game]).encode() + b"\n")

    def telling_commit(store, changes, saved):
        session = saved.session
        tell(
            "saving",
            installed()[session.name].rules.report(session.game) if saved.in_play else None,
        )
        commit(store, changes, saved)

    commit, Store.commit = Store.commit, telling_commit
    chance, box = Random(seed), Box(folder, seed=seed, oled=False)
    tell("faults", sorted(box.faults()))
    tell("offered", box.game)
    box.daemon.watch(lambda: tell("shown", box.game))
    preset, game = PLAYED[seed // 25 % len(PLAYED)]
    while True:
        if not box.game or box.game["game"] != game:
            begin(box, preset)
        box.press(chance.choice(["go"] * 6 + ["1", "2", "undo"]))


def warm_up(folder):
    """Games and devices load when they are first used. Once here saves doing so in every life."""
    box = Box(folder, oled=False)
    for preset, _ in PLAYED:
        begin(box, preset)
        box.press("go", "go")
    box.close()
    assert threading.active_count() == 1


def main(folder, lives):
    warm_up(folder.with_name("warm-up"))
    chance = Random(1)
    for seed in range(lives):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                live(folder, seed, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as lines:
            # The box runs on while the kill is on its way, so it lands anywhere, in a commit too.
            heard = [lines.readline() for _ in range(chance.randint(2, 41))]
            os.kill(child, signal.SIGKILL)
            heard += lines.readlines()
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "the box stopped by itself"
        life = dict(json.loads(line) for line in heard)
        print(json.dumps({"shown": life["offered"], **life}), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
