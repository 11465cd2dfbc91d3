"""What makes each island's illustration its own."""

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.printing import icons
from hopbox.printing.colours import (
    BLUE,
    BROWN,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SUN,
    WHITE,
    tint,
)  # fmt: skip
from hopbox.printing.sheet import Point

Figure = tuple[Icon, str]
Shore = tuple[Point, ...]
# Recolours part of a picture: left, top, right and bottom on the icon's own grid of 24.
Patch = tuple[float, float, float, float, str]

DUNE: Shore = ((-68, -22), (-50, -6), (-24, 3), (0, 5), (24, 3), (50, -6), (68, -22))
HILLS: Shore = ((-70, -22), (-58, -6), (-42, -3), (-22, 4), (20, 4), (42, -3), (58, -6), (70, -22))
CLIFF: Shore = ((-64, -22), (-61, -8), (-52, -3), (-30, 3), (30, 3), (52, -3), (61, -8), (64, -22))


class Scenery(Struct, frozen=True):
    shore: Shore
    land: str
    body: str  # the colour of the island's own picture
    patches: tuple[Patch, ...]
    ashore: tuple[Figure, Figure]
    aloft: Figure
    afloat: Figure
    sun: tuple[float, float, float] = (-57, 43, 9)  # x, y and radius


LEAF, ROCK, ICE, CLAY = tint(GREEN, 0.42), tint(BROWN, 0.4), tint(BLUE, 0.08), tint(ORANGE, 0.42)
# By the name of the island's picture, which the patches are cut to fit.
SCENERY = {
    "beach": Scenery(
        DUNE, SAND, RED, ((0, 18, 24, 24, ORANGE),),
        ((icons.CACTUS, GREEN), (icons.STAR, PINK)), (icons.CLOUD, WHITE), (icons.FISH, SUN),
        sun=(-29, 65.5, 15),  # over the picture's own corner of sun
    ),
    "temple-buddhist": Scenery(
        HILLS, LEAF, "#c765bb", ((8, 0, 16, 6.5, SUN), (0, 14, 24, 24, "#ecc3e7")),
        ((icons.LOTUS, PINK), (icons.ELEPHANT, GREY)), (icons.BIRD, SUN), (icons.FISH, RED),
    ),
    "pillar": Scenery(
        CLIFF, ROCK, tint(BLUE, 0.45), ((0, 0, 24, 8.4, BLUE),),
        ((icons.GRAPES, PURPLE), (icons.FLOWER, RED)), (icons.BIRD, WHITE), (icons.BOAT, RED),
    ),
    "dolphin": Scenery(
        DUNE, SAND, "#35bfcb", (),
        ((icons.STAR, PINK), (icons.TURTLE, GREEN)), (icons.HEART, PINK), (icons.FISH, ORANGE),
    ),
    "volcano": Scenery(
        HILLS, LEAF, BROWN, ((0, 0, 24, 11.5, RED), (0, 0, 24, 7.5, ORANGE)),
        ((icons.FLOWER, PINK), (icons.FLOWER, SUN)), (icons.BIRD, RED), (icons.TURTLE, GREEN),
    ),
    "snowflake": Scenery(
        CLIFF, ICE, "#7cc6f5", (),
        ((icons.FIR, GREEN), (icons.BIRD, ORANGE)), (icons.SPARKLE, WHITE), (icons.FISH, GREY),
    ),
    "music": Scenery(
        HILLS, SAND, GREEN, ((0, 0, 24, 11, SUN),),
        ((icons.GUITAR, ORANGE), (icons.BIRD, GREEN)), (icons.NOTE, RED), (icons.FISH, PINK),
    ),
    "butterfly": Scenery(
        CLIFF, CLAY, "#a584f0",
        ((0, 12.6, 24, 24, PINK), (10.7, 0, 13.3, 24, SUN), (8, 0, 16, 5.6, SUN)),
        ((icons.TURTLE, GREEN), (icons.FLOWER, PINK)), (icons.BIRD, SUN), (icons.FISH, PURPLE),
    ),
    "fruit-pineapple": Scenery(
        DUNE, LEAF, SUN, ((0, 0, 24, 9, GREEN),),
        ((icons.FLOWER, PURPLE), (icons.LOTUS, RED)), (icons.CLOUD, WHITE), (icons.BOAT, ORANGE),
    ),
    "jellyfish": Scenery(
        DUNE, tint(SUN, 0.25), PURPLE, ((0, 0, 24, 12, PINK),),
        ((icons.STAR, RED), (icons.STAR, SUN)), (icons.SPARKLE, SUN), (icons.BOAT, PINK),
    ),
}  # fmt: skip
