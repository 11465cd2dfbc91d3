"""A theme: what the ten islands and the table's tokens are called, and their pictures."""

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common.icons import Icon, every_code
from hopbox.settings import Islands


class Thing(Struct, frozen=True, omit_defaults=True):
    """A theme's island, or one of its pictures for the table."""

    name: str
    icon: Icon
    clue: str = ""  # called before the island is
    fact: str = ""  # told now and then, when it is stamped
    say: str = ""  # a spelling that the voice says rightly
    language: str = ""  # of the name, if a voice of that language must say it


class Theme(Struct, frozen=True):
    name: str
    islands: tuple[Thing, ...]  # ten
    tokens: tuple[Thing, ...] = ()  # 21, or none for the usual ones


USUAL_THEME = "islands"


# Island n is `ISLAND_PICTURES[n - 1]`. It keeps its picture when an owner renames it.
ISLAND_PICTURES = (
    Icon("beach", 0xF0092),  # Aruba
    Icon("temple-buddhist", 0xF1B06),  # Bali
    Icon("pillar", 0xF0702),  # Crete
    Icon("dolphin", 0xF18B4),  # Fiji
    Icon("volcano", 0xF1A83),  # Hawaii
    Icon("snowflake", 0xF0717),  # Iceland
    Icon("music", 0xF075A),  # Jamaica
    Icon("butterfly", 0xF1589),  # Madagascar
    Icon("fruit-pineapple", 0xF1046),  # Tahiti
    Icon("jellyfish", 0xF0F01),  # Zanzibar
)


def find_picture(name: str) -> Icon | None:
    """The usual islands' pictures are found without reading the list of all 7,000."""
    usual = next((icon for icon in ISLAND_PICTURES if icon.name == name), None)
    return usual or (Icon(name, every_code()[name]) if name in every_code() else None)


def renamed(usual: Theme, settings: Islands) -> Theme:
    """An island that the owner has renamed keeps its picture, but not its fact."""
    names = zip(usual.islands, settings.names, Islands().names, strict=True)
    islands = (one if name == first else Thing(name, one.icon) for one, name, first in names)
    return replace(usual, islands=tuple(islands))
