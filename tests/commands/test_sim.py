"""`hopbox sim` and `hopbox run` as real processes."""

import subprocess
import sys
from urllib.error import HTTPError

import pytest

from hopbox.store import export
from tests.running_sim import PATIENCE


def hopbox(*words):
    command = [sys.executable, "-m", "hopbox", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert "Traceback" not in done.stderr
    return done


def test_a_seed_repeats_the_game_and_export_works_while_it_runs(start_sim):
    records = []
    for seed in 7, 7, 8:
        sim = start_sim(seed)
        sim.press("1", *["go"] * 12)
        records.append(hopbox("export", "--data-dir", sim.data_dir).stdout)
    assert records[0].count('"roll"') == 11 and records[0] == records[1] != records[2]


def test_a_port_or_folder_in_use_is_named(start_sim, tmp_path):
    sim = start_sim()
    port = sim.url.rpartition(":")[2]
    taken = hopbox("sim", "--no-browser", "--port", port, "--data-dir", tmp_path / "other")
    assert taken.returncode == 1 and f"port {port} is taken" in taken.stderr
    busy = hopbox("sim", "--no-browser", "--port", 0, "--data-dir", sim.data_dir)
    assert busy.returncode == 1 and f"{sim.data_dir}: this data folder is in use" in busy.stderr


def test_bad_settings_stop_the_sim_and_are_named_by_run(tmp_path):
    settings = tmp_path / "hopbox.toml"
    settings.write_text("[panel]\ndouble_tap = 1\n")
    for command in "sim", "run":
        done = hopbox(command, "--config", settings, "--data-dir", tmp_path / "saves")
        assert done.returncode == 1
        assert f"{settings}: line 2" in done.stderr and "double_tap_seconds" in done.stderr


def test_off_a_pi_run_points_to_the_virtual_box(tmp_path):
    done = hopbox("run", "--data-dir", tmp_path)
    assert done.returncode == 1 and "hopbox sim" in done.stderr


def test_a_seeded_game_is_the_same_across_a_kill_and_with_the_die_unplugged(start_sim):
    steady, troubled = start_sim(5), start_sim(5)
    steady.press("1", *["go"] * 13)
    troubled.press("1", *["go"] * 5)
    troubled.kill_and_start()
    troubled.press(*["go"] * 4)
    troubled.post("/api/bench/shake")
    assert troubled.post("/api/bench/plug", part="die", plugged=False)["die"] == "built-in"
    troubled.press(*["go"] * 4)
    assert export(troubled.data_dir) == export(steady.data_dir)


def test_a_seeded_box_deals_a_new_row_after_a_kill(start_sim):
    sim = start_sim(1)
    before = sim.press("2", "1", "go", "hourglass")
    sim.kill_and_start()
    assert sim.state == before | {"screen": "menu"}
    sim.press("go")
    first, second = (line for line in export(sim.data_dir).splitlines() if "deal" in line)
    assert first != second


def test_an_entry_is_opened_by_its_name_whatever_is_on_show(sim):
    assert sim.press("1", "1", "go")["screen"] == "game"
    assert sim.post("/api/bench/open", entry="dance-hop")["screen"] == "lobby"
    assert sim.scene["screen"]["preset"] == "dance-hop"
    with pytest.raises(HTTPError) as refused:
        sim.post("/api/bench/open", entry="chess")
    assert refused.value.code == 422 and "dance-hop" in refused.value.read().decode()
