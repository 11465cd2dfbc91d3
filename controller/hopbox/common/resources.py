"""Finds the folders that the wheel carries beside the code."""

from pathlib import Path
from typing import Literal


def shipped(folder: Literal["firmware", "systemd"]) -> Path:
    """The folder inside an installed package, or at the top of a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "shipped" / folder
    return installed if installed.is_dir() else package.parents[1] / folder
