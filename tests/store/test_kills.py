import itertools
import json
import subprocess
import sys
from pathlib import Path


def offered_for(game):
    return game if game and game["phase"] != "over" else None


def test_200_kills_lose_nothing_that_was_shown(tmp_path):
    command = [sys.executable, "-m", "tests.store.killed_boxes", tmp_path / "saves", "201"]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    lives = [json.loads(line) for line in output.splitlines()]
    for killed, reborn in itertools.pairwise(lives):
        # A step that was saved but not yet shown may be there too.
        allowed = [offered_for(killed[when]) for when in ("shown", "saving") if when in killed]
        assert reborn["offered"] in allowed
    assert not any(life["faults"] for life in lives)
    games = {life["offered"]["game"] for life in lives if life["offered"]}
    assert len(lives) == 201 and games == {"island-hop", "hop-to-it"}
    assert any(life.get("saving", life["shown"]) != life["shown"] for life in lives)
