"""The animals that players appear as. The first six are on the keys."""

from collections.abc import Collection
from itertools import count

from msgspec import Struct

from hopbox.common.icons import Icon


class Look(Struct, frozen=True):
    icon: Icon
    colour: str  # light enough for dark lines to show on


# The last three are islands' pictures too, so they are given out last.
LOOKS = {
    "Rabbit": Look(Icon("rabbit", 0xF0907), "#ffa8c5"),
    "Owl": Look(Icon("owl", 0xF03D2), "#c9b2ff"),
    "Cat": Look(Icon("cat", 0xF011B), "#ffb562"),
    "Dog": Look(Icon("dog-side", 0xF0A44), "#8ecbff"),
    "Pig": Look(Icon("pig", 0xF0401), "#ff9d8f"),
    "Panda": Look(Icon("panda", 0xF03DA), "#9fe0a0"),
    "Penguin": Look(Icon("penguin", 0xF0EC0), "#86eaea"),
    "Koala": Look(Icon("koala", 0xF173F), "#f7a1de"),
    "Horse": Look(Icon("horse", 0xF15BF), "#a0dc74"),
    "Bee": Look(Icon("bee", 0xF0FA1), "#8692ea"),
    "Kangaroo": Look(Icon("kangaroo", 0xF1558), "#f7afa1"),
    "Turtle": Look(Icon("turtle", 0xF0CD7), "#74dca4"),
    "Unicorn": Look(Icon("unicorn-variant", 0xF15C3), "#d186ea"),
    "Shark": Look(Icon("shark", 0xF18BA), "#f4f7a1"),
    "Sheep": Look(Icon("sheep", 0xF0CC6), "#74b9dc"),
    "Bear": Look(Icon("teddy-bear", 0xF18FB), "#ea86ab"),
    "Ladybird": Look(Icon("ladybug", 0xF082D), "#a8f7a1"),
    "Bird": Look(Icon("bird", 0xF15C6), "#8a74dc"),
    "Mouse": Look(Icon("rodent", 0xF1327), "#eab886"),
    "Dinosaur": Look(Icon("google-downasaur", 0xF1362), "#a1f7e6"),
    "Elephant": Look(Icon("elephant", 0xF07C6), "#dc74d3"),
    "Duck": Look(Icon("duck", 0xF01E5), "#c4ea86"),
    "Fish": Look(Icon("fish", 0xF023A), "#a1bdf7"),
    "Snail": Look(Icon("snail", 0xF1677), "#dc7478"),
    "Bat": Look(Icon("bat", 0xF0B5F), "#86ea9f"),
    "Puppy": Look(Icon("dog", 0xF0A43), "#d0a1f7"),
    "Tortoise": Look(Icon("tortoise", 0xF0D3B), "#dccc74"),
    "Cow": Look(Icon("cow", 0xF019A), "#86dcea"),
    "Snake": Look(Icon("snake", 0xF150E), "#f7a1d3"),
    "Spider": Look(Icon("spider", 0xF11EA), "#92dc74"),
    "Beetle": Look(Icon("bug", 0xF00E4), "#8686ea"),
    "Turkey": Look(Icon("turkey", 0xF171B), "#f7bba1"),
    "Pony": Look(Icon("donkey", 0xF07C2), "#74dcb2"),
    "Dolphin": Look(Icon("dolphin", 0xF18B4), "#de86ea"),
    "Butterfly": Look(Icon("butterfly", 0xF1589), "#e8f7a1"),
    "Jellyfish": Look(Icon("jellyfish", 0xF0F01), "#74acdc"),
}
_NAMES = tuple(LOOKS)
ANIMALS = _NAMES[:6]  # on keys 1 to 6
KEYS = range(1, len(ANIMALS) + 1)


def nth(index: int) -> str:
    """There is no end to them: after the last comes "Rabbit 2"."""
    lap, place = divmod(index, len(_NAMES))
    return f"{_NAMES[place]} {lap + 1}" if lap else _NAMES[place]


def look(animal: str) -> Look | None:
    kind, _, lap = animal.partition(" ")
    return LOOKS.get(kind) if not lap or lap.isdecimal() else None


def first_free(taken: Collection[str], *, on_keys: bool = True) -> str:
    """Without `on_keys`, the keys' animals are left for those who press them."""
    return next(
        name for n in count(0 if on_keys else len(ANIMALS)) if (name := nth(n)) not in taken
    )


def key_of(animal: str) -> int | None:
    return ANIMALS.index(animal) + 1 if animal in ANIMALS else None
