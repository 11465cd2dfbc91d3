"""The themes that come with the box. Each folder here is one, with a file for each language."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from hopbox.scene import Theme
from hopbox.themes import file

FOLDER = Path(__file__).parent


class Shipped(Mapping[str, Theme]):
    """By id, in one language. A file is read when its theme is first wanted."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __getitem__(self, theme_id: str) -> Theme:
        if theme_id not in _ids():
            raise KeyError(theme_id)
        return _load(theme_id, self._language)

    def __iter__(self) -> Iterator[str]:
        return iter(_ids())

    def __len__(self) -> int:
        return len(_ids())


@cache
def _ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/en.json")))


@cache
def _load(theme_id: str, language: str) -> Theme:
    path = FOLDER / theme_id / f"{language}.json"
    path = path if path.exists() else path.with_stem("en")
    return file.read(path.read_bytes(), str(path))
