"""The ways of travelling that the box calls.

The catalogue has each under `move.NAME`, a wording a line. The first is also shown.
"""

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
    "duck": Icon("duck", 0xF01E5),
    "cat": Icon("cat", 0xF011B),
    "dog": Icon("dog", 0xF0A43),
    "unicorn": Icon("unicorn-variant", 0xF15C3),
    "panda": Icon("panda", 0xF03DA),
    "turkey": Icon("turkey", 0xF171B),
    "band": Icon("trumpet", 0xF1096),
    "skater": Icon("skate", 0xF0D35),
    "skier": Icon("ski", 0xF1304),
    "astronaut": Icon("moon-waning-crescent", 0xF0F65),
    "ballet": Icon("shoe-ballet", 0xF15CA),
    "pirate": Icon("pirate", 0xF0A08),
    "giant": Icon("shoe-print", 0xF0DFA),
    "puddles": Icon("weather-pouring", 0xF0596),
    "football": Icon("soccer", 0xF04B8),
    "bike": Icon("bike", 0xF00A3),
    "surfer": Icon("surfing", 0xF1746),
    "ninja": Icon("ninja", 0xF0774),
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
    "owl": Icon("owl", 0xF03D2),
    "shark": Icon("shark", 0xF18BA),
    "spider": Icon("spider", 0xF11EA),
    "plane": Icon("airplane", 0xF001D),
    "train": Icon("train-variant", 0xF08C4),
    "car": Icon("car", 0xF010B),
    "rocket": Icon("rocket-launch", 0xF14DE),
    "guitar": Icon("guitar-electric", 0xF02C4),
    "piano": Icon("piano", 0xF067D),
    "wizard": Icon("magic-staff", 0xF1844),
    "ghost": Icon("ghost", 0xF02A0),
    "crown": Icon("crown", 0xF01A5),
    "chef": Icon("pot-mix", 0xF065B),
    "painter": Icon("brush", 0xF00E3),
    "strong": Icon("arm-flex", 0xF0FD7),
    "apples": Icon("food-apple", 0xF025B),
    "kite": Icon("kite", 0xF1985),
}
PICTURES = ON_FOOT | FOR_EVERYONE


def in_order(chance: Random, *, gentle: bool) -> Sequence[str]:
    """Every move, shuffled."""
    names = list(FOR_EVERYONE if gentle else PICTURES)
    return chance.sample(names, len(names))
