"""Saved classes, and filling a lobby from one or from any list of names."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from hopbox.engine.intents import DeleteClass, Roster, SaveClass, SayLike, UndoClass
from hopbox.engine.names import KEYS, MOST_PLAYERS, is_animal, number_namesakes, tidy
from hopbox.engine.rules import Refusal
from hopbox.engine.saved import Card, Child, Preferences, SchoolClass
from hopbox.engine.scene import Player
from hopbox.engine.state import Draft, State
from hopbox.engine.teams import teams_of
from hopbox.panel import lobby
from hopbox.panel.scene import Opened
from hopbox.people import animals
from hopbox.people.animals import ANIMALS

MOST_CLASSES = 50
MOST_SPELLINGS = 2000
UNDO_DEPTH = 20


def fill_lobby(draft: Draft, roster: Roster) -> None:
    state = draft.state
    if state.in_play and not state.is_over(state.in_play) and not roster.puts_aside:
        raise Refusal("not-now")
    if len(roster.names) > MOST_PLAYERS:
        raise Refusal("too-many-players")
    if roster.teams == 1 or len(roster.names) < max(roster.teams, 1):
        raise Refusal("need-players")
    if state.place != "lobby":
        presets = [preset for preset, _ in state.games.presets]
        lobby.open_lobby(draft, max(presets, key=lambda preset: preset.takes_classes).name)
    listed = tuple(map(tidy, roster.names))
    names = number_namesakes(listed)
    players = teams_of(names, roster.teams) if roster.teams else _players(state, roster, names)
    lobby.current(state).seat(draft, players)
    set_class(draft, roster.class_id)
    draft.remember().class_list = listed
    draft.event = Opened(lobby.current(state).setup.preset.name)


def set_class(draft: Draft, class_id: str) -> None:
    """Which class the lobby's players are from, if any."""
    shown = lobby.current(draft.state)
    values = {name: value for name, value in shown.setup.values.items() if name != "class"}
    values |= {"class": class_id} if class_id else {}
    draft.bottom = replace(shown, setup=replace(shown.setup, values=values))


def class_in_hand(state: State) -> str:
    if state.place == "lobby":
        return str(lobby.current(state).setup.values.get("class", ""))
    return str(state.in_play.values.get("class", "")) if state.in_play else ""


def animals_in(classes: Mapping[str, SchoolClass], class_id: str) -> dict[str, str]:
    """Each child's, by their name. Empty if there is no such class."""
    saved = classes.get(class_id)
    return {child.name: child.animal for child in saved.children} if saved else {}


def edit(draft: Draft, intent: SaveClass | DeleteClass | UndoClass) -> None:
    """Nothing changes on show, so this can be done while a game waits, or runs."""
    state, earlier = draft.state, draft.state.before_class_edits
    state.before_class_edits = (*earlier, state.preferences)[-UNDO_DEPTH:]
    match intent:
        case SaveClass():
            _save(draft, intent)
        case DeleteClass(class_id):
            _delete(draft, class_id)
        case UndoClass() if earlier:
            now = draft.remember()
            now.classes, now.cards = earlier[-1].classes, now.cards | earlier[-1].cards
            state.before_class_edits = earlier[:-1]
        case _:
            raise Refusal("nothing-to-undo")
    state.revision += 1  # so that other phones load the classes again


def say_like(draft: Draft, intent: SayLike) -> None:
    now = draft.remember()
    others = {name: like for name, like in now.say_like.items() if name != intent.name}
    if intent.like and len(others) >= MOST_SPELLINGS:
        raise Refusal("too-many-spellings")
    now.say_like = others | {intent.name: intent.like} if intent.like else others


def with_animals(
    names: Sequence[str], known: Mapping[str, str], preferences: Preferences
) -> tuple[Child, ...]:
    """Each child keeps the animal that they are known by, or else has that of their card."""
    cards = preferences.cards.values()
    if len(names) > len(KEYS):  # A few children get the keys' animals, whatever cards there are.
        known = {card.name: card.animal for card in cards if card.name and not card.class_id} | {
            **known
        }
    reserved = {card.animal for card in cards if not card.name and len(names) > len(KEYS)}
    taken = reserved | {known[name] for name in names if name in known}
    free = (animal for animal in map(animals.nth, count()) if animal not in taken)
    return tuple(Child(name, known.get(name) or next(free)) for name in names)


def rename_cards(draft: Draft, class_id: str, names: Mapping[str, str]) -> None:
    """A card stays with its child under a new name. One with no name goes by its animal."""
    cards = draft.state.preferences.cards
    renamed = {
        code: Card(card.animal, "" if new == card.animal else new, class_id)
        for code, card in cards.items()
        if card.class_id in ("", class_id) and (new := names.get(card.name or card.animal))
    }
    if renamed:
        draft.remember().cards = cards | renamed


def _players(state: State, roster: Roster, names: list[str]) -> list[Player]:
    """Only a list that has no more children than keys gets them."""
    saved = _find(state, roster.class_id).children if roster.class_id else ()
    children = with_animals(names, {each.name: each.animal for each in saved}, state.preferences)
    keys = dict(zip(ANIMALS, KEYS, strict=True)) if len(saved or names) <= len(KEYS) else {}
    return [
        Player(place, name, keys.get(animal), animal=animal, own_name=is_animal(name))
        for place, (name, animal) in enumerate((each.name, each.animal) for each in children)
    ]


def _find(state: State, class_id: str) -> SchoolClass:
    if class_id not in state.preferences.classes:
        raise Refusal("no-class")
    return state.preferences.classes[class_id]


def _save(draft: Draft, intent: SaveClass) -> None:
    preferences = draft.state.preferences
    others = {key: one for key, one in preferences.classes.items() if key != intent.class_id}
    if len(others) >= MOST_CLASSES:
        raise Refusal("too-many-classes")
    if len(intent.children) > MOST_PLAYERS:
        raise Refusal("too-many-players")
    title = tidy(intent.name)
    if any(other.name == title for other in others.values()):
        raise Refusal("name-taken")
    names = number_namesakes([tidy(child.name) for child in intent.children])
    new_names = {
        child.was or name: name for child, name in zip(intent.children, names, strict=True)
    }
    earlier = preferences.classes.get(intent.class_id, SchoolClass("", ())).children
    known = {new_names[child.name]: child.animal for child in earlier if child.name in new_names}
    saved = SchoolClass(title, with_animals(names, known, preferences))
    draft.remember().classes = {**preferences.classes, intent.class_id: saved}
    rename_cards(draft, intent.class_id, {old: new for old, new in new_names.items() if old != new})


def _delete(draft: Draft, class_id: str) -> None:
    """Its names go from the cards and from the latest list too. Past games keep theirs."""
    names = {child.name for child in _find(draft.state, class_id).children}
    now = draft.remember()
    now.classes = {key: one for key, one in now.classes.items() if key != class_id}
    now.cards = {code: card for code, card in now.cards.items() if card.class_id != class_id}
    if names.issuperset(now.class_list):
        now.class_list = ()
