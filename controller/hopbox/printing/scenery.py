"""What makes each island's illustration its own."""

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.printing import icons
from hopbox.printing.colours import BLUE, BROWN, GREEN, ORANGE, SAND, SUN, tint
from hopbox.printing.sheet import Point

Shore = tuple[Point, ...]

DUNE: Shore = ((-68, -22), (-50, -6), (-24, 3), (0, 5), (24, 3), (50, -6), (68, -22))
HILLS: Shore = ((-70, -22), (-58, -6), (-42, -3), (-22, 4), (20, 4), (42, -3), (58, -6), (70, -22))
CLIFF: Shore = ((-64, -22), (-61, -8), (-52, -3), (-30, 3), (30, 3), (52, -3), (61, -8), (64, -22))


class Scenery(Struct, frozen=True):
    shore: Shore
    land: str
    ashore: tuple[Icon, Icon]
    aloft: Icon
    afloat: Icon


LEAF, ROCK, ICE, CLAY = tint(GREEN, 0.42), tint(BROWN, 0.4), tint(BLUE, 0.08), tint(ORANGE, 0.42)
# By the name of the island's picture.
SCENERY = {
    "beach": Scenery(DUNE, SAND, (icons.CACTUS, icons.TURTLE), icons.CLOUD, icons.FISH),
    "temple-buddhist": Scenery(HILLS, LEAF, (icons.LOTUS, icons.ELEPHANT), icons.BIRD, icons.FISH),
    "pillar": Scenery(CLIFF, ROCK, (icons.GRAPES, icons.FLOWER), icons.BIRD, icons.BOAT),
    "dolphin": Scenery(DUNE, SAND, (icons.STAR, icons.TURTLE), icons.HEART, icons.FISH),
    "volcano": Scenery(HILLS, LEAF, (icons.FLOWER, icons.LOTUS), icons.BIRD, icons.TURTLE),
    "snowflake": Scenery(CLIFF, ICE, (icons.FIR, icons.FIR), icons.SPARKLE, icons.FISH),
    "music": Scenery(HILLS, SAND, (icons.GUITAR, icons.BIRD), icons.CLOUD, icons.FISH),
    "butterfly": Scenery(CLIFF, CLAY, (icons.TURTLE, icons.FLOWER), icons.BIRD, icons.FISH),
    "fruit-pineapple": Scenery(DUNE, LEAF, (icons.FLOWER, icons.LOTUS), icons.CLOUD, icons.BOAT),
    "jellyfish": Scenery(DUNE, tint(SUN, 0.25), (icons.STAR, icons.STAR), icons.BIRD, icons.BOAT),
}
