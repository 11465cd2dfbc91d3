"""The one catalogue of everything that the box shows, says or prints.

A language is one gettext file in this folder, such as `es.po`. Message ids are keys, and
`en.po` is both the English text and the fallback. A spoken call may hold several wordings, one
a line.
"""

import gettext
import io
import logging
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"

_log = logging.getLogger(__name__)


@cache
def languages() -> tuple[str, ...]:
    """The code of each catalogue, English first."""
    others = {path.stem.split("-")[0] for path in FOLDER.glob("*.po")} - {ENGLISH}
    return (ENGLISH, *sorted(others))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    import polib

    catalogue = gettext.NullTranslations()
    for path in FOLDER.glob(f"{language}*.po"):
        try:
            entries = polib.pofile(path.read_text("utf-8-sig"), encoding="utf-8")
            catalogue.add_fallback(gettext.GNUTranslations(io.BytesIO(entries.to_binary())))
        except (OSError, ValueError, LookupError) as error:
            _log.warning("%s: %s. Mend the file; until then its words are in English.", path, error)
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

    def has(self, key: str) -> bool:
        return _catalogue(self.language).gettext(key) != key

    def island(self, name: str) -> str:
        """An island's name: ours are translated, and an owner's own stay as they are."""
        return self._name("island", name)

    def player(self, name: str) -> str:
        """A player's name: the six animals are translated, and children's names are not."""
        return self._name("animal", name)

    def _name(self, kind: str, name: str) -> str:
        key = f"{kind}.{name}"
        return self(key) if self.has(key) else name
