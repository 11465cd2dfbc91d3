"""What a game's `lists.py` needs. Its `read(data, chosen, language)` gives a `Reading`."""

from msgspec import Struct

from hopbox.common import lists
from hopbox.common.lists.rows import most
from hopbox.engine.game import Values
from hopbox.engine.scene import Option
from hopbox.themes.pasted import read as read_words
from hopbox.words import languages

__all__ = ["Reading", "languages", "lists", "most", "read_words"]


class Reading(Struct, frozen=True):
    """A page shows this, and may have the list read again with other `options` chosen."""

    title: str
    rows: tuple[tuple[str, ...], ...]
    options: tuple[Option, ...]
    left_out: tuple[tuple[str, str], ...]  # each line, and the catalogue's key for why

    @property
    def values(self) -> Values:
        return {option.name: option.value for option in self.options}
