import subprocess
import sys

import pytest

from hopbox.common import crashes
from hopbox.devices.checkup import Finding, note
from hopbox.system.doctor import report
from tests.web.served import ask

CRASH = """
import os, pathlib, resource, sys
from hopbox.common import crashes
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
def fall_over():
    exec(sys.argv[2])
with crashes.recorded(pathlib.Path(sys.argv[1])):
    fall_over()
"""


@pytest.mark.parametrize(
    ("how", "seen"), [("raise KeyError('Niamh')", "KeyError"), ("os.abort()", "Aborted")]
)
def test_the_last_crash_outlasts_later_runs_and_holds_no_name(phone, how, seen):
    folder = phone.box.folder
    assert phone.ask("GET", "/api/report.txt").text.endswith("Last crash: none\n")
    assert subprocess.run(
        [sys.executable, "-c", CRASH, folder, how], capture_output=True
    ).returncode
    for _ in range(2):
        subprocess.run([sys.executable, "-c", CRASH, folder, "pass"], check=True)
    text = phone.ask("GET", "/api/report.txt").text
    assert (seen in text, "fall_over" in text, "Niamh" in text) == (True, True, False)


def test_a_folder_that_refuses_does_not_stop_the_box(tmp_path):
    with crashes.recorded(tmp_path / "gone"):
        assert crashes.last(tmp_path / "gone") is None


def test_names_in_files_hosts_and_home_folders_are_left_out(phone, monkeypatch):
    ask(phone.box, "open", preset="island-hop")
    ask(phone.box, "roster", names=["Zoë Quill", "Ben"])
    findings = [
        note("Lights", "zoë-lamp.local and /home/ingrid/x.toml are bent", "Ask QUILL."),
        Finding("note", "Songs", "Uncle Theo sings.mp3 is cut short.", private=True),
    ]
    monkeypatch.setattr(report, "examine", lambda *_: findings)
    assert phone.ask("GET", "/api/report.txt").text.splitlines()[2:5] == [
        "note  Lights      [name]-lamp.local and ~/x.toml are bent",
        "                  Ask [name].",
        "note  Songs       [name] cannot be used.",
    ]
