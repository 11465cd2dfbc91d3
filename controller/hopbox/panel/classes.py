"""Classes and guests on the pages: editing them, and filling a lobby from one."""

from contextlib import suppress

from msgspec.structs import asdict, replace

from hopbox.common.errors import Refusal
from hopbox.engine import company, intents
from hopbox.engine.events import Undone
from hopbox.engine.game import Company, Setup, check_choice
from hopbox.engine.intents import AddChild, ClassEdit, Go, Respell, Roster, SayLike, StartParty
from hopbox.engine.messages import MakeCurrent, Rewind
from hopbox.engine.scene import Player
from hopbox.engine.state import Draft, State
from hopbox.panel import lobby
from hopbox.panel.scene import Opened
from hopbox.people import animals, groups
from hopbox.people.groups import GUESTS, NO_GROUP, Group
from hopbox.people.names import tidy
from hopbox.people.register import Register

UNDO_DEPTH = 100  # of all the pages together


def fill_lobby(draft: Draft, roster: Roster) -> None:
    state, register = draft.state, company.register_of(draft.state)
    if state.in_play and not state.is_over(state.in_play) and not roster.puts_aside:
        raise Refusal("not-now")
    if not roster.class_id:
        register.set_names(GUESTS, roster.names)
    elif roster.class_id not in register.groups:
        raise Refusal("no-class")
    group = register.group(roster.class_id or GUESTS)
    players = lobby.players_of(group, roster.today)
    if roster.teams == 1 or len(players) < max(roster.teams, 1):
        raise Refusal("need-players")
    if state.place != "lobby":
        presets = [preset for preset, _ in state.games.presets]
        lobby.open_lobby(draft, max(presets, key=lambda preset: preset.takes_classes).name)
    shown = lobby.current(state)
    cards = shown.setup.cards and shown.setup.company.group in (NO_GROUP, group.id)
    players = company.as_teams(players, roster.teams) if roster.teams else players
    shown.seat(draft, players, Company(group.id, cards, roster.crayons), register.edits)
    draft.keep_groups(register.groups)
    draft.event = Opened(shown.setup.preset.name)


def start_party(draft: Draft, wish: StartParty) -> None:
    """Options that were set for another day do not count, nor any that need a list of players."""
    state, entry = draft.state, draft.state.games.party
    shown = lobby.current(state).setup if state.place == "lobby" else None
    preset = state.games.find_preset(entry)[0]
    own = shown and shown.preset.name == entry and lobby.goes_on_paper(state, shown)
    lobby.open_lobby(draft, entry)
    waiting, register = lobby.current(state), company.register_of(state)
    players = lobby.players_of(register.group(GUESTS))
    # Only the party's own cards count once a game is over, and any that have just been tapped.
    by_card = waiting.setup.cards and (shown or waiting.setup.company.group == GUESTS)
    if by_card:
        players = _with_card_holders(players, waiting.setup.players, register)
    present = Company(GUESTS if players else NO_GROUP, bool(by_card), wish.crayons and not by_card)
    values = shown.values if shown and own else preset.values
    for name, value in wish.options.items():
        check_choice(draft.bottom_view().options, name, value)
    setup = Setup(preset, values | wish.options, tuple(players), present)
    draft.keep_groups(register.groups)
    draft.bottom = replace(waiting, setup=lobby.with_cards(state, setup))
    while state.place == "lobby":  # The first GO makes teams, if the game needs them.
        draft.bottom.handle(draft, Go())


def _with_card_holders(
    guests: list[Player], joined: tuple[Player, ...], register: Register
) -> list[Player]:
    """A card with no name goes to the next guest who has none. Any other holder stays."""
    listed = register.group(GUESTS)
    others = []
    for player in company.one_by_one(joined, register.groups):
        holder = groups.find(register.groups, "".join(player.children))
        if holder and (holder.id in listed.children or not holder.cards):
            continue
        wanting = [child for child in register.group(GUESTS).children.values() if not child.cards]
        guest = holder and (listed.named(holder.name) if holder.name else next(iter(wanting), None))
        if holder and guest:
            for card in holder.cards:
                register.give_card(guest.id, card)
        elif player.name not in {each.name for each in guests}:
            others.append(player)
    keys, taken = {each.key for each in guests}, {each.animal for each in (*guests, *others)}
    for player in others:
        if any(player.animal == guest.animal for guest in guests):
            taken.add(animal := animals.first_free(taken))
            name = animal if player.name == player.animal else player.name
            player = replace(player, name=name, animal=animal)
        key = animals.key_of(player.animal) if len(guests) < len(animals.KEYS) else None
        guests = [*guests, replace(player, id=len(guests), key=None if key in keys else key)]
    return guests


def edit(draft: Draft, intent: ClassEdit) -> None:
    """This can be done while a game waits, or runs."""
    state, register = draft.state, company.register_of(draft.state)
    fields = {name: value for name, value in asdict(intent).items() if value is not None}
    if isinstance(intent, intents.ChangeClass | intents.ChangeChild) and intent.name is not None:
        fields["name"] = tidy(intent.name)
    fields = {name: fields[name] for name in fields.keys() - {"edit", "class_id", "child"}}
    match intent:
        case intents.SaveClass(class_id, name, listed):
            register.change_group(class_id, name=tidy(name))
            children = register.set_names(class_id, [each.name for each in listed])
            for child, each in zip(children, listed, strict=True):
                register.change(child.id, away=each.away)
        case intents.ChangeClass(class_id):
            if class_id not in (*register.groups, GUESTS):
                raise Refusal("no-class")
            if intent.birthday and intent.birthday not in register.group(class_id).children:
                raise Refusal("no-child")
            if intent.birthday not in (None, register.group(class_id).birthday):
                fields.setdefault("birthday_age", 0)  # The age was the last birthday child's.
            register.change_group(class_id, **fields)
        case intents.DeleteClass(class_id):
            register.delete_group(class_id)
        case intents.AddChildren(class_id, names):
            register.add_names(class_id, names)
        case intents.ChangeChild(child_id):
            register.change(child_id, **fields)
        case intents.DeleteChild(child_id):
            register.delete(child_id)
        case intents.UndoClass() if intent.edit in state.class_edits:
            register.take_back(state.class_edits[intent.edit], strictly=True)
        case _:
            raise Refusal("nothing-to-undo")
    others = [each for each in state.class_edits.items() if each[0] != intent.edit]
    if intent.edit and not isinstance(intent, intents.UndoClass):
        others.append((intent.edit, tuple(register.edits)))
    state.class_edits = dict(others[-UNDO_DEPTH:])
    listed_before = state.preferences.groups.get(GUESTS, Group(GUESTS)).children
    draft.keep_groups(register.groups)
    state.revision += 1  # so that other phones load the classes again
    guests = register.group(GUESTS).children.values()
    if new := tuple(each.id for each in guests if each.id not in listed_before and not each.away):
        _welcome(draft, new)
    if isinstance(intent, intents.DeleteChild) and intent.child in listed_before:
        _see_off(draft, intent.child)


def _welcome(draft: Draft, guests: tuple[str, ...]) -> None:
    """New guests join the party's game if it is running, and otherwise its next lobby."""
    state = draft.state
    if _party_is_on(state):
        for guest in guests:
            with suppress(Refusal):  # The game may be full.
                draft.bottom.handle(draft, AddChild(guest))
        return
    state.expected += guests
    if state.place == "lobby":
        lobby.seat_expected(draft)


def _see_off(draft: Draft, guest: str) -> None:
    """A guest who is struck off the list leaves the party's game, and gets no certificate."""
    for player in draft.bottom_view().players if _party_is_on(draft.state) else ():
        for name, child in company.members_of(player):
            if child == guest:
                leave = intents.RemoveMember(name) if player.members else intents.Remove(player.id)
                with suppress(Refusal):  # The last player stays.
                    draft.bottom.handle(draft, leave)


def _party_is_on(state: State) -> bool:
    game = state.in_play
    return game is not None and game.company.group == GUESTS and not state.is_over(game)


def say_like(draft: Draft, intent: SayLike) -> None:
    """For the child of that name who is playing, or else for any who is called that."""
    register = company.register_of(draft.state)
    present = [company.members_of(player) for player in draft.bottom_view().players]
    here = {child for members in present for name, child in members if name == intent.name}
    named = [child for _, child in groups.everyone(register.groups) if child.name == intent.name]
    meant = [child for child in named if child.id in here] or named
    for child in meant or [register.add(NO_GROUP, intent.name, animals.nth(0))]:
        register.change(child.id, say_like=intent.like)
    draft.keep_groups(register.groups)


def follow(before: State, draft: Draft) -> None:
    """After any input that may have left a player spelt otherwise than their child."""
    state = draft.state
    if draft.request or state.place == "home":
        return
    if (
        state.preferences.groups is not before.preferences.groups
        or state.place != before.place
        or isinstance(draft.event, Undone)
        or any(isinstance(change, Rewind | MakeCurrent) for change in draft.changes)
    ):
        view = draft.bottom_view()
        seated = state.place == "game"
        if company.is_outdated(view.players, state.preferences.groups, seated=seated):
            with suppress(Refusal):
                draft.bottom.handle(draft, Respell())
