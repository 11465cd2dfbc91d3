"""Loads the optional files of a folder, such as a game's `lights.py`, when first needed."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


@cache
def part(package: str, name: str) -> ModuleType | None:
    module = f"{package}.{name}"
    return import_module(module) if find_spec(module) else None
