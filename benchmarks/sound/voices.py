"""The voices that the benchmarks need, fetched once."""

import shutil
from pathlib import Path

from benchmarks.program import ROOT
from hopbox.audio.voice import hub, piper
from hopbox.common.errors import HopboxError

HOME = ROOT / ".tools" / "voices"
SAVES = "natural"  # the data folder of the box that has the voice


def model(name: str) -> Path:
    if not piper.installed():
        raise HopboxError(f"The sound benchmarks need Piper. {piper.INSTALL}")
    path = HOME / f"{name}.onnx"
    return path if path.exists() else hub.fetch(name, HOME)


def give(data_folder: Path) -> None:
    fetched = model(hub.USUAL["en"])
    (data_folder / piper.FOLDER).mkdir(parents=True)
    for path in fetched.parent.glob(f"{fetched.stem}.*"):
        shutil.copy(path, data_folder / piper.FOLDER)
