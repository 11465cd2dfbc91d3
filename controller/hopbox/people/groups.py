"""Children, and the groups that they belong to: a class, or a party's guests."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct

from hopbox.people import codes

GUESTS = "party"  # the id of the one group that needs no name
NO_GROUP = ""  # holds whoever has joined by name or by card, and is in no class
MOST_CHILDREN = 1000  # in a group or a game. A game that seats fewer plays them as teams.


class Child(Struct, frozen=True, omit_defaults=True):
    id: str  # ten digits, and nobody else's in any group
    name: str  # with its "(2)"; empty for the holder of a card who goes by its animal
    animal: str
    cards: tuple[str, ...] = ()  # their codes
    say_like: str = ""  # a spelling for the voice
    away: str = ""  # the day on which they are away, as a page names it: a Pi has no clock
    printed: str = ""  # the code of their first spelling, which may be on a passport


class Group(Struct, frozen=True, omit_defaults=True, dict=True):  # `dict` holds what is cached
    id: str
    name: str = ""
    children: dict[str, Child] = {}  # by their ids, in the order of the list
    age: int = 0  # of most of the children; 0 if nobody has said
    birthday: str = ""  # the id of the child whose party it is
    birthday_age: int = 0
    notes: dict[str, Any] = {}  # what each game keeps about this group, by the game's name

    # These are asked of every group at a press, which must not have to look at every child.
    @cached_property
    def holders(self) -> dict[str, Child]:
        """By their cards' codes."""
        return {card: child for child in self.children.values() for card in child.cards}

    @cached_property
    def on_passports(self) -> dict[str, list[Child]]:
        """For each code that the box may have printed, the children whom it could mean."""
        found: dict[str, list[Child]] = {}
        for child in self.children.values():
            for code in {codes.of_child(child.id), codes.of_name(child.name), child.printed}:
                found.setdefault(code, []).append(child)
        return found

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {child.name: child.say_like for child in self.children.values() if child.say_like}

    def named(self, name: str) -> Child | None:
        """In a class or at a party, "theo" typed in a hurry is the Theo on the list."""
        alike = [each for each in self.children.values() if each.name.casefold() == name.casefold()]
        exact = next((each for each in alike if each.name == name), None)
        return exact or (alike[0] if alike and self.id != NO_GROUP else None)


Groups = Mapping[str, Group]  # by their ids


def everyone(groups: Groups) -> Iterator[tuple[Group, Child]]:
    return ((group, child) for group in groups.values() for child in group.children.values())


def group_of(groups: Groups, child_id: str) -> Group | None:
    return next((group for group in groups.values() if child_id in group.children), None)


def common_group(groups: Groups, child_ids: Iterable[str]) -> str:
    """A class whose children have all joined by card is as good as one picked on a phone."""
    found = {group.id for child in child_ids if (group := group_of(groups, child))} - {NO_GROUP}
    return found.pop() if len(found) == 1 else NO_GROUP


def find(groups: Groups, child_id: str) -> Child | None:
    group = group_of(groups, child_id)
    return group.children[child_id] if group else None


def holder_of(groups: Groups, card: str) -> Child | None:
    return next((group.holders[card] for group in groups.values() if card in group.holders), None)
