"""The themes that come with the box. Each folder here is one, with a file for each language."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from hopbox.settings import Settings
from hopbox.themes import file
from hopbox.themes.theme import USUAL_THEME, Theme, renamed
from hopbox.words import ENGLISH, Words

FOLDER = Path(__file__).parent
_DEFAULTS = Settings()


class Shipped(Mapping[str, Theme]):
    """By id, with the settings' names. A file is read when its theme is first wanted."""

    def __init__(self, language: str, settings: Settings = _DEFAULTS) -> None:
        self._islands, self._language = settings.islands, language

    def __getitem__(self, theme_id: str) -> Theme:
        if theme_id not in _ids():
            raise KeyError(theme_id)
        theme = _load(theme_id, self._language)
        return renamed(theme, self._islands) if theme_id == USUAL_THEME else theme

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
    if path.exists():
        return file.read(path.read_bytes(), str(path))
    # A language that has only a catalogue still names the islands in its own words.
    english, words = _load(theme_id, ENGLISH), Words(language)
    named = (replace(one, name=words.island(one.name)) for one in english.islands)
    return replace(english, islands=tuple(named))
