"""The one catalogue of everything that the box shows, says or prints.

A language is a gettext file in this folder, such as `es.po`, and those of the same name in the
`words` folders of the games, the devices and the pages. Message ids are keys, and English is the
fallback. A spoken call may hold several wordings, one a line.
"""

import gettext
import io
import logging
import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polib

FOLDER = Path(__file__).parent
ENGLISH = "en"

_log = logging.getLogger(__name__)
_catalogues: dict[str, gettext.NullTranslations] = {}
_compiling = threading.RLock()


@cache
def languages() -> tuple[str, ...]:
    """The code of each catalogue, English first."""
    others = {path.stem for path in FOLDER.glob("*.po")} - {ENGLISH}
    return (ENGLISH, *sorted(others))


def read(language: str) -> "polib.POFile":
    """All of a language's messages. Where two files have the same key, the first one counts."""
    entries = _read_file(FOLDER / f"{language}.po")
    known = {entry.msgid for entry in entries}
    for pattern in ("*/words", "*/*/words"):
        for path in sorted(FOLDER.parent.glob(f"{pattern}/{language}.po")):
            for entry in _read_file(path):
                if entry.msgid in known:
                    _log.warning("%s: the key %s is taken. Rename it.", path, entry.msgid)
                else:
                    known.add(entry.msgid)
                    entries.append(entry)
    return entries


def _read_file(path: Path) -> "polib.POFile":
    """Empty if the file is broken."""
    import polib

    try:
        entries = polib.pofile(path.read_text("utf-8-sig"), encoding="utf-8")
        entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        gettext.c2py(plural_rule(entries))
    except (OSError, ValueError, LookupError) as error:
        _log.warning("%s: %s. Mend the file; until then its words are in English.", path, error)
        return polib.POFile()
    return entries


def plural_rule(entries: "polib.POFile") -> str:
    stated = entries.metadata.get("Plural-Forms", "plural=n != 1")
    return stated.split("plural=")[1].partition(";")[0]


def _catalogue(language: str) -> gettext.NullTranslations:
    """The OLED and the voice ask at the same moment, and one of them waits for the other."""
    if language not in _catalogues:
        with _compiling:
            if language not in _catalogues:
                _catalogues[language] = _compile(language)
    return _catalogues[language]


def _compile(language: str) -> gettext.NullTranslations:
    catalogue = gettext.GNUTranslations(io.BytesIO(read(language).to_binary()))
    if language != ENGLISH:
        catalogue.add_fallback(_catalogue(ENGLISH))
    return catalogue


class Words:
    """The catalogue in one language: `words("hint.roll")`, `words("stamps", count=3)`."""

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language

    def __call__(self, key: str, /, *, variant: int = 0, **values: object) -> str:
        """The message with its `{values}` filled in. `count` picks a plural form, if it has any."""
        catalogue = _catalogue(self.language)
        count = values.get("count")
        text = catalogue.ngettext(key, key, count) if isinstance(count, int) else key
        wordings = (catalogue.gettext(key) if text == key else text).split("\n")
        try:
            return wordings[variant % len(wordings)].format(**values)
        except (LookupError, ValueError):
            if self.language == ENGLISH:
                raise
            # A translator's slip in a placeholder must not stop a game.
            return Words()(key, variant=variant, **values)

    def wordings(self, key: str) -> int:
        catalogue = _catalogue(self.language)
        plural = catalogue.ngettext(key, key, 2)
        return (catalogue.gettext(key) if plural == key else plural).count("\n") + 1

    def has(self, key: str) -> bool:
        return _catalogue(self.language).gettext(key) != key

    def island(self, name: str) -> str:
        """An island's name: ours are translated, and an owner's own stay as they are."""
        return self._name("island", name)

    def player(self, name: str, own_name: bool = False) -> str:
        """A player's name: an animal's is translated, and a child's own is not."""
        kind, space, lap = name.partition(" ")
        if own_name or (lap and not lap.isdecimal()):
            return name
        return self._name("animal", kind) + space + lap

    def _name(self, kind: str, name: str) -> str:
        key = f"{kind}.{name}"
        return self(key) if self.has(key) else name
