"""The ways of travelling that the box calls. The catalogue has each under `move.NAME`."""

from collections.abc import Sequence
from random import Random

from hopbox.common.icons import Icon

ON_FOOT = {
    "penguin": Icon("penguin", 0xF0EC0),
    "kangaroo": Icon("kangaroo", 0xF1558),
    "elephant": Icon("elephant", 0xF07C6),
    "mouse": Icon("rodent", 0xF1327),
    "horse": Icon("horse", 0xF15BF),
    "rabbit": Icon("rabbit", 0xF0907),
}
# These are done with the arms or the voice, so they work from a wheelchair too.
FOR_EVERYONE = {
    "bird": Icon("bird", 0xF15C6),
    "robot": Icon("robot", 0xF06A9),
    "fish": Icon("fish", 0xF023A),
    "snail": Icon("snail", 0xF1677),
    "bee": Icon("bee", 0xF0FA1),
    "dinosaur": Icon("google-downasaur", 0xF1362),
    "snake": Icon("snake", 0xF150E),
}
PICTURES = ON_FOOT | FOR_EVERYONE


def in_order(chance: Random, *, gentle: bool) -> Sequence[str]:
    """Every move, shuffled."""
    names = list(FOR_EVERYONE if gentle else PICTURES)
    return chance.sample(names, len(names))
