"""Teams: dealing children into them, and changing who is in which."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from hopbox.common.errors import Refusal

T = TypeVar("T")


def deal(children: Sequence[T], count: int) -> list[list[T]]:
    return [list(children[place::count]) for place in range(count)]


def shuffled(teams: Mapping[int, Sequence[T]], seed: float) -> dict[int, list[T]]:
    children = [child for members in teams.values() for child in members]
    Random(seed).shuffle(children)
    return dict(zip(teams, deal(children, len(teams)), strict=True))


def with_child(teams: Mapping[int, Sequence[T]], child: T, team: int | None) -> dict[int, list[T]]:
    """The child joins that team, or else the smallest, and leaves any other."""
    if team is None:
        team = min(teams, key=lambda each: len(teams[each]))
    if team not in teams:
        raise Refusal("unknown-player")
    changed = without(teams, child)
    changed[team].append(child)
    return changed


def without(teams: Mapping[int, Sequence[T]], child: T) -> dict[int, list[T]]:
    return {team: [each for each in members if each != child] for team, members in teams.items()}
