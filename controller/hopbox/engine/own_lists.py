"""The lists that an owner has given to games, such as a teacher's questions, and who uses which."""

import re
import zlib
from collections.abc import Iterable

from msgspec import Struct, json
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine.intents import DeleteList, SaveList, UseList
from hopbox.engine.saved import OwnList, Preferences
from hopbox.engine.scene import Player
from hopbox.engine.state import Draft, State
from hopbox.people.groups import NO_GROUP, common_group, everyone

MOST_LISTS = 100
MOST_BYTES = 2**20  # of all lists together, since they are held in memory
BUILT_IN = ""  # in place of a list's id: the game's own material


class Offer(Struct, frozen=True):
    """The lists of one kind, as the lobby or the game on show has them."""

    lists: dict[str, OwnList]
    chosen: str
    class_name: str

    @property
    def chosen_name(self) -> str:
        return self.lists[self.chosen].name if self.chosen else ""


def id_of(own: OwnList) -> str:
    return f"own-{zlib.crc32(json.encode(own)):08x}"


def on_offer(preferences: Preferences, kind: str, group: str) -> Offer:
    lists = {key: own for key, own in preferences.lists.items() if own.kind == kind}
    name = preferences.groups[group].name if group in preferences.groups else ""
    in_use = {key: own for key, own in lists.items() if not own.deleted}
    return Offer(in_use, chosen(preferences, kind, group), name)


def chosen(preferences: Preferences, kind: str, group: str) -> str:
    """A class that has made no choice takes the one that was made with no class picked."""
    choices = preferences.chosen_lists.get(kind, {})
    key = choices.get(group, choices.get(NO_GROUP, BUILT_IN))
    return key if key in preferences.lists and not preferences.lists[key].deleted else BUILT_IN


def group_of(state: State, class_id: str, players: Iterable[Player]) -> str:
    children = (child for player in players for child in player.children)
    return class_id or common_group(state.preferences.groups, children)


def group_in_hand(state: State) -> str:
    """That of the lobby or the game on show."""
    view = state.modes[0].view(state)
    return group_of(state, view.class_id, view.players)


def change(draft: Draft, intent: SaveList | UseList | DeleteList) -> None:
    """The list that was deleted last is kept, and using it brings it back."""
    group, now = group_in_hand(draft.state), draft.remember()
    match intent:
        case DeleteList(key) if key in now.lists:
            kept = {other: own for other, own in now.lists.items() if not own.deleted}
            now.lists = kept | {key: replace(now.lists[key], deleted=True)}
        case SaveList(own):
            _keep(now, id_of(own), own)
            _choose(now, own.kind, group, id_of(own))
        case UseList(kind, key) if key in now.lists and now.lists[key].kind == kind:
            if now.lists[key].deleted:
                _keep(now, key, replace(now.lists[key], deleted=False))
            _choose(now, kind, group, key)
        case UseList(kind, "") if any(game.lists == kind for game in draft.state.games.values()):
            _choose(now, kind, group, BUILT_IN)
        case _:
            raise Refusal("bad-value")
    draft.state.revision += 1


def erase(preferences: Preferences, *, every: bool) -> None:
    """A list that names a child whom the box knows goes in any case. Call it before they do."""
    children = (child for _, child in everyone(preferences.groups))
    names = {name for child in children for name in _words(child.name)[:1]}
    names |= {form for name in names for form in (name.upper(), name.capitalize())}

    def is_kept(own: OwnList) -> bool:
        written = " ".join((own.name, *(cell for row in own.rows for cell in row)))
        return not (every or own.deleted) and names.isdisjoint(_words(written))

    preferences.lists = {key: own for key, own in preferences.lists.items() if is_kept(own)}
    preferences.chosen_lists = {}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)


def _keep(now: Preferences, key: str, own: OwnList) -> None:
    now.lists = now.lists | {key: own}
    in_use = [each for each in now.lists.values() if not each.deleted]
    if len(in_use) > MOST_LISTS or len(json.encode(in_use)) > MOST_BYTES:
        raise Refusal("too-many-lists")


def _choose(now: Preferences, kind: str, group: str, key: str) -> None:
    now.chosen_lists = now.chosen_lists | {kind: now.chosen_lists.get(kind, {}) | {group: key}}
