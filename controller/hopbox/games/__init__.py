"""The games. Each folder here is one, and nothing else in Hopbox names any of them."""

from functools import cache
from importlib import import_module
from pathlib import Path

from hopbox.engine.game import Games

_VOYAGE = "hopbox.voyage"  # To the engine, a programme of games is one more game.


@cache
def installed() -> Games:
    """Only each folder's `__init__.py` is imported. The rest loads when the game is played."""
    folders = (file.parent.name for file in Path(__file__).parent.glob("*/__init__.py"))
    packages = [*(f"{__name__}.{folder}" for folder in sorted(folders)), _VOYAGE]
    return Games(import_module(package).GAME for package in packages)
