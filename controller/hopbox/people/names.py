"""What a name may be, and how two of the same are told apart."""

import unicodedata
from collections.abc import Sequence

from hopbox.common.errors import Refusal

LONGEST_NAME = 100

# Marks that take no room: with them, two names that look the same would be different players.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def check_name(name: str) -> None:
    fits = name.strip() and len(name) <= LONGEST_NAME
    if not fits or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal(
            "bad-name", f"a name needs 1 to {LONGEST_NAME} characters and no control characters"
        )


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
