"""A name that is corrected or added in a lobby or a game reaches the class and the cards too."""

from msgspec.structs import replace

from hopbox.engine.events import Corrected, Joined, Undone
from hopbox.engine.names import MOST_PLAYERS
from hopbox.engine.state import Draft, State, View
from hopbox.panel import classes


def follow(before: State, draft: Draft) -> None:
    """It compares who is there before and after, so it follows an UNDO as well."""
    state = draft.state
    if not isinstance(draft.event, Corrected | Joined | Undone) or before.place != state.place:
        return
    if not (state.preferences.cards or state.preferences.classes) or draft.bottom.name == "home":
        return
    earlier, later = _children(before.views[0]), _children(draft.bottom_view())
    gone, new = earlier.keys() - later.keys(), later.keys() - earlier.keys()
    class_id = classes.class_in_hand(state)
    if len(gone) > 1 or len(new) > 1:  # UNDO has brought back a whole other list
        if state.place == "lobby":
            classes.set_class(draft, "")
        return
    old_name, new_name = min(gone, default=""), min(new, default="")
    if old_name and new_name:
        classes.rename_cards(draft, class_id, {old_name: new_name})
    if (gone or new) and class_id in state.preferences.classes:
        _change_class(draft, class_id, old_name, new_name if later.get(new_name) else "")


def _change_class(draft: Draft, class_id: str, old_name: str, new_name: str) -> None:
    state = draft.state
    saved = state.preferences.classes[class_id]
    animals = {child.name: child.animal for child in saved.children}
    names = list(animals)
    if new_name in animals:
        return  # someone who was absent has come after all
    if old_name in animals and new_name:
        names[names.index(old_name)], animals[new_name] = new_name, animals[old_name]
    elif new_name and len(names) < MOST_PLAYERS:
        names.append(new_name)
        state.new_in_class += (new_name,)
        players = draft.bottom_view().players
        animals |= {
            p.name: p.animal
            for p in players
            if p.name == new_name and p.animal not in animals.values()
        }
    elif old_name in state.new_in_class and old_name in names and isinstance(draft.event, Undone):
        names.remove(old_name)
    else:
        return  # whoever leaves is only away for today
    changed = replace(saved, children=classes.with_animals(names, animals, state.preferences))
    draft.remember().classes = {**state.preferences.classes, class_id: changed}


def _children(view: View) -> dict[str, bool]:
    """Each child's name, and whether it is their own rather than just their animal's."""
    found: dict[str, bool] = {}
    for player in view.players:
        own = player.name != player.animal or player.own_name
        found |= dict.fromkeys(player.members, True) or {player.name: own}
    return found
