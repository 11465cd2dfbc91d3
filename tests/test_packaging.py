"""Installed outside the checkout, Hopbox has all that it needs."""

import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from tests.running_sim import QUICK_PANEL, Sim

ROOT = Path(__file__).parents[1]
SOURCES = ("controller", "firmware", "systemd", "pyproject.toml", "README.md", "LICENSE")


def call(*words, **options):
    subprocess.run([str(word) for word in words], check=True, **options)


def git_url(folder):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for words in ["init", "-q"], ["add", "."], ["commit", "-qm", "All"]:
        call(*git, *words, cwd=folder / "source")
    return f"git+{(folder / 'source').as_uri()}"


def test_the_installed_box_plays(tmp_path, request):
    """pip builds the wheel from what git holds, as it does for pipx."""
    source = tmp_path / "source"
    source.mkdir()
    for name in (*SOURCES, ".gitignore"):
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, source / name)
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    install = ("-m", "pip", "--python", python, "install", "--quiet", "--no-compile")
    call(sys.executable, *install, git_url(tmp_path))
    shutil.rmtree(source)

    sim = Sim(tmp_path / "box", 1, QUICK_PANEL, [python.with_name("hopbox")])
    request.addfinalizer(sim.stop)
    state = sim.press("3", "1", "go")
    while not state["asking"]:
        state = sim.press("go")
    assert sim.press("1")["game"]["players"][0]["stamps"] == [state["asking"]]
    assert state["die"] == "serial"  # so the firmware came too
    for path in "/", "/screen", "/agent", "/api/words", "/api/bench/oled.png":
        with urlopen(sim.url + path) as answer:
            assert len(answer.read()) > 200
    assert sim.errors.read_text() == ""
    (installed,) = tmp_path.glob("venv/lib/*/site-packages/hopbox/shipped")
    assert (installed / "systemd/hopbox.service").exists() and list(installed.glob("*/*.rules"))
