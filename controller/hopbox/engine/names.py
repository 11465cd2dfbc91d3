"""Names, and the animals and keys that go with them."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import count

from hopbox.engine.intents import Add, AddAnimal
from hopbox.engine.rules import LONGEST_NAME, check_name
from hopbox.engine.scene import Player
from hopbox.people import animals
from hopbox.people.animals import ANIMALS

MOST_PLAYERS = 1000  # A game that seats fewer plays them as teams.
KEYS = range(1, len(ANIMALS) + 1)


# Marks that take no room: with them, two names that look the same would be different players.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def tidy(name: str) -> str:
    if len(name) <= 4 * LONGEST_NAME:  # Normalising takes time that grows with the square.
        name = unicodedata.normalize("NFC", " ".join(name.translate(_UNSEEN).split()))
    check_name(name)
    return name


def number_namesakes(names: Sequence[str]) -> list[str]:
    """Two children called Ana become "Ana" and "Ana (2)"."""
    taken = set(names)
    counts: dict[str, int] = {}
    result = []
    for name in names:
        unique = name
        while name in counts and unique in taken:
            counts[name] += 1
            number = f" ({counts[name]})"
            unique = name[: LONGEST_NAME - len(number)] + number
        counts.setdefault(name, 1)
        taken.add(unique)
        result.append(unique)
    return result


def newcomer(
    intent: Add | AddAnimal, player_id: int, others: Collection[Player], reserved: Collection[str]
) -> Player:
    """An animal brings its own key. A name gets any free one while there are enough to go round.

    `reserved` animals belong to cards.
    """
    free = [key for key in KEYS if all(other.key != key for other in others)]
    taken = {other.animal for other in others}
    name = tidy(intent.name) if intent.name or isinstance(intent, Add) else ""
    animal = intent.animal if isinstance(intent, AddAnimal) else name
    if animal in ANIMALS and ANIMALS.index(animal) + 1 in free:
        key: int | None = ANIMALS.index(animal) + 1
    elif isinstance(intent, AddAnimal) and animal not in taken:
        key = None
    else:
        key = free[0] if free and len(others) < len(KEYS) else None
        animal = ANIMALS[key - 1] if key else free_animal({*taken, *reserved}, first=len(KEYS))
    return Player(player_id, name or animal, key, animal=animal, own_name=is_animal(name))


def is_animal(name: str) -> bool:
    return animals.look(name) is not None


def free_animal(taken: Collection[str], *, first: int = 0) -> str:
    return next(name for index in count(first) if (name := animals.nth(index)) not in taken)
