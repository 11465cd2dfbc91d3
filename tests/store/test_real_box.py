"""A game of Party Hop on a real `hopbox sim`, through the faults of a real disk.

`unshare` gives the box a small disk of its own, and takes away root's right to enter any folder.
"""

import os
import shlex
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from hopbox.devices.die.virtual_die import VirtualDie
from hopbox.engine.intents import Open
from hopbox.games import installed
from tests.running_sim import PATIENCE, QUICK_PANEL, Sim
from tests.store.saving import Player, contents, restore, three_games


@pytest.fixture
def party(new_box, tmp_path):
    """Three earlier games and a Party Hop in play, shut down in `party/`. Gives its state."""
    box = new_box(oled=False)
    box.tap(Open("party-hop"))
    box.press("rabbit", "owl", "go", "go", "go")
    three_games(tmp_path / "earlier").close()
    restore(box.folder, contents(tmp_path / "earlier"))
    box.press("go")  # which merges the two
    box.store.close()
    restore(tmp_path / "party", contents(box.folder))
    return box.game


@contextmanager
def sim_after(tmp_path, script, *confined):
    """The script runs first, in the sim's own folder."""
    script = f'set -e; cd {shlex.quote(str(tmp_path / "sim"))}; {script}; exec "$@"'
    program = (*confined, "sh", "-c", script, "sh", sys.executable, "-m", "hopbox")
    sim = Sim(tmp_path / "sim", 1, QUICK_PANEL, program)
    try:
        yield sim
    finally:
        sim.stop()
    assert "Traceback" not in sim.errors.read_text()


def save_faults(sim):
    """Some devices keep files in the folder too, and have faults of their own."""
    kinds = {fault["kind"] for fault in sim.scene["faults"]}
    return kinds & {"not-saving", "save-damaged", "save-newer", "cannot-resume"}


def until_faults_are(sim, *kinds):
    deadline = time.monotonic() + PATIENCE
    while (faults := save_faults(sim)) != set(kinds):
        assert time.monotonic() < deadline, faults
        time.sleep(0.1)


def holds_everything(folder, game, tmp_path):
    restore(tmp_path / "copy", contents(folder))
    with closing(Player(tmp_path / "copy")) as player:
        assert player.names == ["Ann", "Bo", "Cy", "Rabbit"] and not player.faults
        session = player.saved.session
        assert installed()[session.name].rules.report(session.game) == game


def test_on_a_full_disk_it_resumes_and_says_that_it_is_not_saving(party, tmp_path):
    fill = """mkdir data; mount -t tmpfs -o size=1m tmpfs data; cp ../party/* data
        cat /dev/zero > data/filler 2> /dev/null || export TMPDIR="$PWD/data" """
    with sim_after(tmp_path, fill, "unshare", "-Urm") as sim:
        folder = Path(f"/proc/{sim.process.pid}/cwd/data")
        until_faults_are(sim, "not-saving")
        assert sim.state["game"] == party
        game = sim.press("go", "go", "go")["game"]
        (folder / "filler").unlink()
        until_faults_are(sim)
        holds_everything(folder, game, tmp_path)
        assert not list(folder.glob("damaged-*"))


def test_it_resumes_once_it_may_enter_the_folder_and_outlives_its_files(party, tmp_path):
    with sim_after(tmp_path, "cp -r ../party data; chmod 0 data", "unshare", "-U") as sim:
        until_faults_are(sim, "not-saving")
        assert sim.state["game"] is None
        sim.data_dir.chmod(0o700)
        until_faults_are(sim)
        assert sim.state["game"] == party
        sim.press("go")
        for harm in Path.unlink, lambda path: os.truncate(path, 0):
            for path in sim.data_dir.glob("hopbox.*"):
                harm(path)
            game = sim.press("go")["game"]
            until_faults_are(sim, "save-damaged")
            holds_everything(sim.data_dir, game, tmp_path)


def test_the_virtual_die_needs_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    with closing(VirtualDie()) as die:
        die.start()
        assert not die.plugged and not os.path.lexists(die.port)
