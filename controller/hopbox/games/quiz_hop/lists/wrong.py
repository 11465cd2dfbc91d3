"""Wrong answers for a question that came without any."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from ..questions.question import MOST_WRONG, near
from .columns import Entry

_PAIRS = (("yes", "no"), ("true", "false"), ("verdadero", "falso"), ("sí", "no"))
_TRIES = 12


def for_each(
    entries: Sequence[Entry], also_right: Mapping[str, set[str]]
) -> Iterator[tuple[Entry, list[str]]]:
    """Other questions' answers serve, and first those of questions that begin in the same way."""
    said = {entry.right.casefold() for entry in entries}
    opposites = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}
    opposites["no"] = "sí" if "sí" in said else "yes"
    alike: dict[str, dict[str, None]] = {"": {}}
    for entry in entries:
        if not _is_number(entry.right) and entry.right.casefold() not in opposites:
            for opening in {"", _opening(entry)}:
                alike.setdefault(opening, {})[entry.right] = None
    pools = {opening: list(answers) for opening, answers in alike.items()}

    for entry in entries:
        chance, right = Random(entry.question), entry.right
        offered: Iterable[str] = entry.wrong
        if not entry.wrong and _is_number(right):
            offered = map(str, near(int(right), chance))
        elif not entry.wrong and right.casefold() in opposites and not _translates(entry):
            opposite = opposites[right.casefold()]
            offered = [opposite.capitalize() if right[0].isupper() else opposite]
        elif not entry.wrong:
            both = (pools.get(_opening(entry), []), pools[""])
            offered = [a for pool in both for a in chance.sample(pool, min(_TRIES, len(pool)))]
        taken = also_right[entry.question.casefold()]
        distinct = {each.casefold(): each for each in offered if each.casefold() not in taken}
        yield entry, [*distinct.values()][:MOST_WRONG]


def _is_number(answer: str) -> bool:
    return re.fullmatch(r"-?(0|[1-9][0-9]{0,8})", answer) is not None


def _translates(entry: Entry) -> bool:
    """Then "yes" is just another word."""
    return " " not in entry.question


def _opening(entry: Entry) -> str:
    return " ".join(entry.question.casefold().split()[:2])
