"""The ten islands as the settings name and pair them."""

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.printing import colours
from hopbox.printing.lettering import printable
from hopbox.settings import Islands
from hopbox.themes.theme import ISLAND_PICTURES, Theme, Thing
from hopbox.words import Words


class Island(Struct, frozen=True):
    number: int
    name: str
    face: int  # of the die
    icon: Icon
    colour: str


Atlas = tuple[Island, ...]


def atlas(islands: Islands, words: Words, theme: Theme | None) -> Atlas:
    faces = {number: face for face, pair in enumerate(islands.pairs, 1) for number in pair}
    usual = map(Thing, map(words.island, islands.names), ISLAND_PICTURES)
    return tuple(
        Island(
            number,
            printable(thing.name, words("kit.island", number=number)),
            faces[number],
            thing.icon,
            colours.ISLANDS[number - 1],
        )
        for number, thing in enumerate(theme.islands if theme else usual, 1)
    )


def pair(islands: Atlas, face: int) -> Atlas:
    return tuple(island for island in islands if island.face == face)
