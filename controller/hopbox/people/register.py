"""Edits to the groups. Each is a small change that can be taken back without touching any other."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.people import animals, codes
from hopbox.people.animals import ANIMALS
from hopbox.people.groups import (
    GUESTS,
    MOST_CHILDREN,
    NO_GROUP,
    Child,
    Group,
    find,
    group_of,
    holder_of,
)
from hopbox.people.names import number_namesakes, tidy

MOST_CLASSES = 50
MOST_IN_NO_GROUP = 2000
MOST_CARDS = 20  # of one child; then the oldest is forgotten
MOST_NOTES_BYTES = 64 * 1024  # of one game about one group


class ChildChange(Struct, frozen=True, tag="child", omit_defaults=True):
    """A child is added (no `before`), changed, or taken off the list (no `after`)."""

    group: str
    before: Child | None
    after: Child | None
    place: int = 0  # in the list, to put them back there


class GroupChange(Struct, frozen=True, tag="group", omit_defaults=True):
    """A group is made, changed or deleted. Only one that is made or deleted holds its children."""

    before: Group | None
    after: Group | None


Edit = ChildChange | GroupChange
T = TypeVar("T", Child, Group)


class Register:
    """The groups while one press edits them. It never changes the dict that it was given."""

    def __init__(self, groups: dict[str, Group], salt: str) -> None:
        self.groups = groups
        self.edits: list[Edit] = []
        self._salt = salt  # so that another box, or this one after Erase, gives other ids

    def group(self, group_id: str) -> Group:
        """One that does not exist is empty."""
        return self.groups.get(group_id) or Group(group_id)

    def change_group(self, group_id: str, **fields: Any) -> None:
        """Makes the group if it is new."""
        before = self.groups.get(group_id)
        before = before and replace(before, children={})
        after = replace(before or Group(group_id), **fields)
        if after != before:
            self._do(GroupChange(before, after))

    def delete_group(self, group_id: str) -> None:
        if group_id not in self.groups:
            raise Refusal("no-class")
        self._do(GroupChange(self.groups[group_id], None))

    def keep_notes(self, group_id: str, game: str, notes: Any) -> None:
        text = json.encode(notes)
        if len(text) > MOST_NOTES_BYTES:
            raise ValueError(f"{game}'s notes are over the limit of {MOST_NOTES_BYTES:,} bytes")
        if group_id in self.groups or group_id == NO_GROUP:
            # They are read back just as they would be after a restart.
            self.change_group(
                group_id, notes=self.group(group_id).notes | {game: json.decode(text)}
            )

    def add(self, group_id: str, name: str, animal: str, *, away: str = "") -> Child:
        tries = (f"{zlib.crc32(f'{self._salt} {name} {n}'.encode()):010}" for n in count())
        new_id = next(each for each in tries if not find(self.groups, each))
        child = Child(new_id, name, animal, away=away, printed=name and codes.of_name(name))
        if group_id == NO_GROUP:
            self._make_room()
        self._do(ChildChange(group_id, None, child, len(self.group(group_id).children)))
        return child

    def change(self, child_id: str, **fields: Any) -> Child:
        group = self._group_of(child_id)
        before = group.children[child_id]
        after = replace(before, **fields)
        if after != before:
            self._do(ChildChange(group.id, before, after))
        return after

    def delete(self, child_id: str) -> None:
        group = self._group_of(child_id)
        place = list(group.children).index(child_id)
        self._do(ChildChange(group.id, group.children[child_id], None, place))

    def give_card(self, child_id: str, card: str) -> None:
        """A card has one holder. One who was known only by it is forgotten."""
        if (holder := holder_of(self.groups, card)) and holder.id == child_id:
            return
        if holder and (holder.name or len(holder.cards) > 1):
            self.change(holder.id, cards=tuple(each for each in holder.cards if each != card))
        elif holder:
            self.delete(holder.id)
        held = self._group_of(child_id).children[child_id].cards
        self.change(child_id, cards=(*held, card)[-MOST_CARDS:])

    def merge(self, stand_in: Child, child_id: str) -> None:
        """Someone turns out to be a child who is on the list already."""
        self.delete(stand_in.id)
        for card in stand_in.cards:
            self.give_card(child_id, card)

    def add_names(self, group_id: str, names: Sequence[str]) -> list[Child]:
        """Each is a new child, and a second Ana becomes "Ana (2)"."""
        known = self.group(group_id).children.values()
        if len(known) + len(names) > MOST_CHILDREN:
            raise Refusal("too-many-players")
        listed = number_namesakes([*(child.name for child in known), *map(tidy, names)])
        free = self._free_animals(group_id, len(listed))
        return [self.add(group_id, name, next(free)) for name in listed[len(known) :]]

    def set_names(self, group_id: str, names: Sequence[str]) -> list[Child]:
        """Replace the list. Whoever was on the old one, spelt the same, keeps their card."""
        if len(names) > MOST_CHILDREN:
            raise Refusal("too-many-players")
        listed = number_namesakes([tidy(name) for name in names])
        old = self.group(group_id)
        few, kept = len(listed) <= len(ANIMALS), {}
        for child in old.children.values():
            self.delete(child.id)
            if child.name in listed:
                kept[child.name] = replace(child, away="")
        if old.children and not kept:  # Other children have other birthdays, and other notes.
            self.change_group(group_id, age=0, birthday="", birthday_age=0, notes={})
        own = {child.animal for child in kept.values() if not few or child.animal in ANIMALS}
        free = self._free_animals(group_id, len(listed), own)
        for place, name in enumerate(listed):
            if known := kept.get(name):
                animal = known.animal if known.animal in own else next(free)
                self._do(ChildChange(group_id, None, replace(known, animal=animal), place))
            else:
                self.add(group_id, name, next(free))
        return list(self.group(group_id).children.values())

    def take_back(self, edits: Iterable[Edit], *, strictly: bool = False) -> None:
        """What has been edited again since then stays. `strictly` refuses instead."""
        for edit in reversed(list(edits)):
            with suppress(*() if strictly else (Refusal,)):
                self._do(replace(edit, before=edit.after, after=edit.before))

    def _free_animals(self, group_id: str, size: int, own: Collection[str] = ()) -> Iterator[str]:
        """A few children get the keys' animals. More leave alone those of the unnamed cards."""
        taken = {*own, *(child.animal for child in self.group(group_id).children.values())}
        if size > len(ANIMALS):
            taken |= {c.animal for c in self.group(NO_GROUP).children.values() if not c.name}
        return (animal for animal in map(animals.nth, count()) if animal not in taken)

    def _make_room(self) -> None:
        """The oldest goes, and a name that was only typed in for one game goes before any card."""
        known = self.group(NO_GROUP).children.values()
        if len(known) >= MOST_IN_NO_GROUP:
            self.delete(min(known, key=lambda child: bool(child.cards or child.say_like)).id)

    def _group_of(self, child_id: str) -> Group:
        if group := group_of(self.groups, child_id):
            return group
        raise Refusal("no-child")

    def _do(self, edit: Edit) -> None:
        if isinstance(edit, ChildChange):
            self.groups = self.groups | {edit.group: self._with_child(edit)}
        elif edit.after:
            self.groups = self.groups | {
                edit.after.id: self._changed_group(edit.before, edit.after)
            }
        elif edit.before:
            if self.groups.get(edit.before.id) != edit.before:
                raise Refusal("changed-since")
            self.groups = {key: one for key, one in self.groups.items() if key != edit.before.id}
        self.edits.append(edit)

    def _changed_group(self, before: Group | None, after: Group) -> Group:
        others = [one for one in self.groups.values() if one.id not in (after.id, NO_GROUP, GUESTS)]
        now = self.groups.get(after.id)
        if before and now:
            after = _moved(now, before, after)
        elif before or now:
            raise Refusal("changed-since")
        elif len(others) >= MOST_CLASSES and after.id not in (NO_GROUP, GUESTS):
            raise Refusal("too-many-classes")
        else:
            children = {key: self._without_others_cards(one) for key, one in after.children.items()}
            after = replace(after, children=children)
        if after.name and any(other.name == after.name for other in others):
            raise Refusal("class-taken")
        return after

    def _with_child(self, edit: ChildChange) -> Group:
        if edit.group not in (*self.groups, NO_GROUP, GUESTS):
            raise Refusal("no-class")
        group, before, after = self.group(edit.group), edit.before, edit.after
        children = dict(group.children)
        if before and after and before.id in children:
            after = children[after.id] = self._without_others_cards(
                _moved(children[after.id], before, after)
            )
        elif before and not after and children.get(before.id) == before:
            del children[before.id]
        elif after and not before and not find(self.groups, after.id):
            if len(children) >= MOST_CHILDREN and group.id != NO_GROUP:
                raise Refusal("too-many-players")
            taken = {child.animal for child in children.values()}
            if after.animal in taken and group.id != NO_GROUP:
                after = replace(after, animal=animals.first_free(taken))
            listed = list(children.items())
            listed.insert(edit.place, (after.id, self._without_others_cards(after)))
            children = dict(listed)
        else:
            raise Refusal("changed-since")
        if after and after.name and sum(c.name == after.name for c in children.values()) > 1:
            raise Refusal("name-taken")
        return replace(group, children=children)

    def _without_others_cards(self, child: Child) -> Child:
        """One who is brought back does not get a card that has been handed on meanwhile."""
        free = (c for c in child.cards if (holder_of(self.groups, c) or child).id == child.id)
        return replace(child, cards=tuple(free))


def _moved(now: T, before: T, after: T) -> T:
    """Only the fields that differ between `before` and `after` are set."""
    fields = [f for f in now.__struct_fields__ if getattr(before, f) != getattr(after, f)]
    if any(getattr(now, field) != getattr(before, field) for field in fields):
        raise Refusal("changed-since")
    return replace(now, **{field: getattr(after, field) for field in fields})
