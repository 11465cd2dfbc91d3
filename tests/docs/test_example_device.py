"""The device in docs/adding-a-device.md, added as that page says."""

import os
import shutil
from pathlib import Path

from tests.running_sim import QUICK_PANEL, Sim

ROOT = Path(__file__).parents[2]


def test_the_pedal_is_one_folder_and_one_line(tmp_path, monkeypatch):
    for name in ("controller", "firmware"):
        shutil.copytree(ROOT / name, tmp_path / name)
    devices = tmp_path / "controller/hopbox/devices"
    shutil.copytree(ROOT / "docs/example/pedal", devices / "pedal")
    listing = (devices / "__init__.py").read_text()
    (devices / "__init__.py").write_text(listing.replace('"keys",\n', '"keys",\n    "pedal",\n'))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "controller"), prepend=os.pathsep)
    sim = Sim(tmp_path / "sim", 1, QUICK_PANEL + "[pedal]\npin = 1\n")
    try:
        assert sim.press("1", "1", "pedal")["screen"] == "game"
    finally:
        sim.stop()
