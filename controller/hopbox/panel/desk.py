"""The passport desk: whom a card stands for, and what its tap does."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import company, guards
from hopbox.engine.events import Woken
from hopbox.engine.intents import AddAnimal, AddChild, CardTapped, GiveCard, Go, TieCard, Undo
from hopbox.engine.menus import Overlay
from hopbox.engine.scene import Intent, Player
from hopbox.engine.state import Draft, Mode, State, Timer, View
from hopbox.panel import lobby
from hopbox.panel.scene import CardWanted
from hopbox.people import animals, codes, groups
from hopbox.people.groups import NO_GROUP, Child

TIED_SECONDS = 3.0  # to see it done, or to press UNDO


class WaitingForCard(Overlay, frozen=True):
    takes = (Undo,)

    player: Player
    member: str
    tied_at: float | None = None

    def handle(self, draft: Draft, intent: Intent) -> None:
        super().handle(draft, intent)
        if isinstance(intent, Undo) and self.tied_at is not None:
            draft.bottom.handle(draft, intent)

    def view(self, state: State) -> View:
        timers = () if self.tied_at is None else (Timer(self.tied_at + TIED_SECONDS, Go()),)
        return View(CardWanted(self.player, tied=bool(timers)), "menu-done", timers=timers)

    def after_a_tap(self) -> Mode | None:
        return None


def ask_for_card(draft: Draft, intent: TieCard) -> None:
    players = [player for player in draft.bottom_view().players if player.id == intent.player]
    if intent.member:
        members = company.one_by_one(players, draft.state.preferences.groups)
        players = [member for member in members if member.name == intent.member]
    if not players:
        raise Refusal("unknown-player")
    draft.open(WaitingForCard(players[0], intent.member))


def scanned(before: State, draft: Draft, code: str) -> None:
    state, top, shown = draft.state, draft.state.modes[-1], before.views[0]
    if state.alertness != "awake":
        state.alertness, draft.event = "awake", Woken()
    elif isinstance(top, WaitingForCard):
        if top.tied_at is None:
            draft.bottom.handle(draft, GiveCard(code, top.player.id, top.member))
            draft.swap(replace(top, tied_at=draft.now))
    elif state.in_menu:
        return
    elif state.place == "lobby":
        _in_the_lobby(draft, code, shown)
    elif state.in_play:  # also just after the end, when a late tap may still count
        child = _owner(state, code, shown)
        if player := _player_of(child, code, shown.players):
            if not shown.on_paper and not guards.is_too_soon(before, CardTapped(0), draft.now):
                draft.bottom.handle(draft, CardTapped(player.id))
        elif state.is_over(state.in_play) or shown.screen.racing:
            return
        elif gift := _as_gift(state, child, code, shown.players):
            draft.bottom.handle(draft, gift)


def _in_the_lobby(draft: Draft, code: str, shown: View) -> None:
    """A card joins, or is handed to a child who has none. A second tap does not leave."""
    state, waiting = draft.state, lobby.current(draft.state)
    child, after = _owner(state, code, shown), waiting.gathering(state)
    after.company = replace(after.company, cards=True, crayons=False)
    home = child and groups.group_of(state.preferences.groups, child.id)
    join: AddAnimal | AddChild | GiveCard | None = _as_gift(state, child, code, shown.players)
    if _player_of(child, code, shown.players):
        if after.company != waiting.setup.company:
            waiting.keep(draft, after)
        return
    if home and shown.class_id and home.id not in (shown.class_id, NO_GROUP):
        raise Refusal("other-class")
    if animal := child is None and codes.animal_in(code):
        join = AddAnimal(animal)
    elif child is None and codes.is_personal(code):
        raise Refusal("other-class")
    elif child is None and join is None:
        taken = {
            each.animal for each in after.register.group(NO_GROUP).children.values() if each.cards
        }
        taken |= {player.animal for player in shown.players}
        child = after.register.add(NO_GROUP, "", animals.first_free(taken))
        after.register.give_card(child.id, code)
        # The card keeps its animal even if UNDO takes the joining back.
        after.register.edits.clear()
    draft.event = after.take(join or AddChild(child.id if child else ""), draft.now)
    waiting.keep(draft, after)


def _owner(state: State, code: str, shown: View) -> Child | None:
    known = state.preferences.groups
    if holder := groups.holder_of(known, code):
        return holder
    if not codes.is_personal(code):
        return None
    meant = [(group, c) for group in known.values() for c in group.on_passports.get(code, ())]
    if own := next((child for _, child in meant if codes.of_child(child.id) == code), None):
        return own
    # A name's code does not say which class it is from, so it means the class that is playing.
    here = {child for player in shown.players for child in player.children}
    ours = [c for group, c in meant if c.id in here or shown.class_id in (NO_GROUP, group.id)]
    alike = [child for child in ours if code in (codes.of_name(child.name), child.printed)]
    return max(alike, key=lambda c: (codes.of_name(c.name) == code, c.id in here), default=None)


def _player_of(child: Child | None, code: str, players: Sequence[Player]) -> Player | None:
    """The player, or the team, that the code stands for."""
    if child and (theirs := next((p for p in players if child.id in p.children), None)):
        return theirs
    # Someone who has pressed a key is no child of a group, and goes by their name or animal.
    animal = ("" if child.name else child.animal) if child else codes.animal_in(code)
    for player in players:
        for name, child_id in company.members_of(player):
            if not child_id and (name == animal or codes.of_name(name) == code):
                return player
    # A passport that has only an animal on it is for whoever plays as that animal.
    alone = (player for player in players if not player.members and child is None)
    return next((player for player in alone if animal and player.animal == animal), None)


def _as_gift(
    state: State, owner: Child | None, code: str, players: Sequence[Player]
) -> GiveCard | None:
    """A card that has no name yet goes to the first child on the list who has no card."""
    if (owner and owner.name) or codes.is_personal(code) or codes.animal_in(code):
        return None
    for player in players:
        for name, child_id in company.members_of(player):
            child = groups.find(state.preferences.groups, child_id)
            if child and not child.cards:
                return GiveCard(code, player.id, name)
    return None
