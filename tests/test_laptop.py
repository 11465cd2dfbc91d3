"""What a laptop needs: its system's data folder, a double-click, and a second one."""

import ast
import os
import runpy
import shutil
import socket
import subprocess
import sys
import tomllib
import webbrowser
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest
from packaging.requirements import Requirement
from platformdirs import macos, unix, windows

from hopbox import cli
from hopbox.common import places
from hopbox.store import Store
from hopbox.system.commands import _running
from tests.running_sim import QUICK_PANEL, Sim

ROOT = Path(__file__).parents[1]
UNIX, MAC = ".local/share/hopbox", "Library/Application Support/Hopbox"
NOT_ON_WINDOWS = ("fcntl", "termios", "tty", "pty", "resource", "pwd", "grp")


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    def be(system):
        monkeypatch.delenv("XDG_DATA_HOME", raising=False)
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setattr(windows, "get_win_folder", lambda kind: str(tmp_path / kind))
        kinds = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}
        monkeypatch.setattr(platformdirs, "PlatformDirs", kinds[system])
        monkeypatch.setattr(sys, "platform", system)

    return be


@pytest.mark.parametrize(
    ("system", "folder"),
    [("linux", UNIX), ("darwin", MAC), ("win32", "CSIDL_LOCAL_APPDATA/Hopbox")],
)
def test_each_system_has_its_data_folder(tmp_path, monkeypatch, laptop, system, folder):
    laptop(system)
    assert places.own_saves() == tmp_path / folder
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert places.own_saves() == tmp_path / "data/hopbox"


@pytest.mark.parametrize("has_both", [False, True])
def test_the_first_release_s_saves_move_to_the_mac_s_folder(tmp_path, laptop, capsys, has_both):
    old, new = (ROOT / f"tests/store/saves/format-1-{name}" for name in ("hop-to-it", "set-aside"))
    shutil.copytree(old, tmp_path / UNIX)
    if has_both:
        shutil.copytree(new, tmp_path / MAC)
    laptop("darwin")
    for flags, save in ([], new if has_both else old), (["--data-dir", str(tmp_path / UNIX)], old):
        assert cli.main(["export", *flags]) == 0
        assert capsys.readouterr().out == (save / "record.jsonl").read_text()
    assert (tmp_path / MAC / "hopbox.db").exists()


def test_a_second_start_opens_the_running_box(sim, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    again = ["sim", "--data-dir", str(sim.data_dir)]
    sim.kill_and_start()  # It has another port now.
    assert cli.main(again) == cli.main([*again, "--port", "0"]) == 0
    assert opened == [sim.url] * 2
    assert capsys.readouterr().out.startswith(f"Hopbox is at {sim.url} (it was already running)")

    for unmet in ["--no-browser"], ["--seed", "0"], ["--port", "1"]:
        assert cli.main([*again, *unmet]) == 1
        said = capsys.readouterr().err
        assert "in use by another Hopbox" in said and sim.url in said
    assert len(opened) == 2
    sim.stop()
    assert not (sim.data_dir / _running.PORT_FILE).exists()


@pytest.mark.parametrize("left", [None, b"", b"%d\n", b"99999\n", b"-1", b"\xff\x00"])
def test_only_a_virtual_box_that_answers_is_opened(tmp_path, monkeypatch, capsys, left):
    monkeypatch.setattr(webbrowser, "open", pytest.fail)
    monkeypatch.setattr(_running, "NOTE_SECONDS", 0)
    monkeypatch.setattr(_running, "START_SECONDS", 0)
    with closing(Store(tmp_path)), socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if left is not None:
            port = b"%d" % deaf.getsockname()[1]
            (tmp_path / _running.PORT_FILE).write_bytes(left.replace(b"%d", port))
        assert cli.main(["sim", "--port", "0", "--data-dir", str(tmp_path)]) == 1
    assert "in use by another Hopbox" in capsys.readouterr().err


def test_the_virtual_box_imports_nothing_that_windows_lacks(tmp_path):
    """The standard library and filelock have their own ways round them, so they load first."""
    script = f"""if True:
        import asyncio, ctypes.util, filelock, os, shutil, subprocess, sys, tempfile, webbrowser
        sys.modules.update(dict.fromkeys({NOT_ON_WINDOWS}))
        del os.openpty
        from hopbox.cli import main
        for command in "export", "print", "replay", "roster", "say":
            __import__("hopbox.system.commands." + command)
        sys.exit(main())"""
    sim = Sim(tmp_path / "sim", 1, QUICK_PANEL, (sys.executable, "-c", script))
    try:
        assert sim.press("3", "1", "go")["die"] == "serial"
    finally:
        sim.stop()
    assert sim.errors.read_text() == ""


def test_no_text_is_read_or_written_in_the_systems_encoding():
    """On Windows that is an old code page."""

    def unstated(call):
        name = getattr(call.func, "attr", None)
        named = {keyword.arg for keyword in call.keywords}
        too_few = len(call.args) <= {"read_text": 0, "write_text": 1}.get(name, -1)
        return (
            too_few or ("text" in named and name in ("run", "Popen"))
        ) and "encoding" not in named

    assert unstated(ast.parse("path.read_text()").body[0].value)
    linux_only = ROOT / "controller/hopbox/system/install"
    assert [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "controller").rglob("*.py")
        if not path.is_relative_to(linux_only)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and unstated(node)
    ] == []


@pytest.fixture
def double_click(tmp_path):
    """In a downloaded copy whose Hopbox needs no library, and only says how it was started."""
    copy = tmp_path / "Mis descargas (José)"
    for name in "Play-on-Mac.command", "tools/launch.py":
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    (copy / "controller").mkdir()
    (copy / "controller/hopbox.py").write_text("import sys; print('ran', sys.argv[1], sys.prefix)")
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in "dirname", "uname":
        (programs / name).symlink_to(shutil.which(name))

    def double_click(library="pip", python=sys.executable):
        (copy / "pyproject.toml").write_text(f"project.dependencies = ['{library}']")
        (programs / "python3").unlink(missing_ok=True)
        if python:
            (programs / "python3").symlink_to(os.path.realpath(python))
        env = {"PATH": str(programs), "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
        command = [copy / "Play-on-Mac.command"]
        return subprocess.run(command, cwd="/", env=env, capture_output=True, encoding="utf-8")

    return double_click


@pytest.mark.slow
def test_a_double_click_sets_up_once_and_tries_again_after_a_failure(double_click):
    failed = double_click("not-to-be-had")
    assert failed.returncode == 1 and "The library not-to-be-had is not made" in failed.stderr
    assert "internet" not in failed.stderr
    assert "Traceback" not in failed.stderr
    first, second = double_click(), double_click()
    assert "Setting Hopbox up" in first.stdout and "Setting Hopbox up" not in second.stdout
    for done in first, second:
        assert done.returncode == 0
        assert "ran sim" in done.stdout and done.stdout.endswith("(José)/.venv-start\n")


def test_only_a_failed_connection_is_blamed_on_the_internet():
    cause_of = runpy.run_path(str(ROOT / "tools/launch.py"))["cause_of"]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"--index-url=http://127.0.0.1:{deaf.getsockname()[1]}"
        pip = [sys.executable, "-m", "pip", "--isolated", "download", "--retries=1", index, "x"]
        env = {"PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        said = subprocess.run(pip, env=env, capture_output=True, encoding="utf-8").stderr
    assert "Check the internet connection" in cause_of(said)
    assert "disk is full" in cause_of("OSError: [Errno 28] No space left on device")
    assert "lines above" in cause_of("Something else")


def test_windows_on_arm_prints_without_harfbuzz():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (harfbuzz,) = (Requirement(it) for it in project["dependencies"] if "harfbuzz" in it)
    machines = {"ARM64": False, "AMD64": True, "arm64": True, "aarch64": True}
    assert {it: harfbuzz.marker.evaluate({"platform_machine": it}) for it in machines} == machines
    script = """if True:
        import sys
        sys.modules["uharfbuzz"] = None
        from hopbox.printing import lettering
        assert lettering.printable("Zo\\xeb \\u674e", "Hopper 7") == "Zo\\xeb (Hopper 7)"
        assert lettering.lacks_a_font("\\u674e")"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("python", [None, shutil.which("false")], ids=["none", "too old"])
def test_without_python_a_double_click_says_where_to_get_it(double_click, python):
    done = double_click(python=python)
    assert done.returncode == 1 and "https://www.python.org/downloads/" in done.stdout
