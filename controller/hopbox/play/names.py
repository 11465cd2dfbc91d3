"""Names, and the animal keys that go with them."""

import unicodedata
from collections.abc import Collection, Sequence

from hopbox.rules.base import LONGEST_NAME, check_name
from hopbox.scene import ANIMALS

KEYS = range(1, len(ANIMALS) + 1)


def tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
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


def free_key(name: str, held: Collection[int], head_count: int) -> int | None:
    """An animal's own key, or any free one while there are enough to go round."""
    if name in ANIMALS and (own := ANIMALS.index(name) + 1) not in held:
        return own
    if head_count > len(KEYS):
        return None
    return next((key for key in KEYS if key not in held), None)
