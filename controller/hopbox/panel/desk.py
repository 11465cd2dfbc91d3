"""The passport desk: whom a card stands for, and what its tap does."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.engine import guards
from hopbox.engine.events import Undone, Woken
from hopbox.engine.intents import AddAnimal, CardTapped, Go, TieCard, Undo
from hopbox.engine.menus import Overlay
from hopbox.engine.names import KEYS, free_animal, number_namesakes
from hopbox.engine.rules import Refusal
from hopbox.engine.saved import Card
from hopbox.engine.scene import Intent, Player
from hopbox.engine.state import Draft, Mode, State, Timer, View
from hopbox.panel import classes, lobby
from hopbox.panel.scene import CardWanted
from hopbox.people import codes

MOST_CARDS = 2000  # of the classes' children, and as many others, of which the oldest is forgotten
TIED_SECONDS = 3.0  # to see it done, or to press UNDO


class WaitingForCard(Overlay, frozen=True):
    takes = (Undo,)

    player: Player
    tied_at: float | None = None
    cards_before: dict[str, Card] = {}

    def handle(self, draft: Draft, intent: Intent) -> None:
        super().handle(draft, intent)
        if isinstance(intent, Undo) and self.tied_at is not None:
            draft.remember().cards = self.cards_before
            draft.event = Undone(roll=False)

    def view(self, state: State) -> View:
        timers = () if self.tied_at is None else (Timer(self.tied_at + TIED_SECONDS, Go()),)
        return View(CardWanted(self.player, tied=bool(timers)), "menu-done", timers=timers)

    def after_a_tap(self) -> Mode | None:
        return None


def ask_for_card(draft: Draft, intent: TieCard) -> None:
    state = draft.state
    for player in draft.bottom_view().players:
        if player.id == intent.player and intent.member in ("", *player.members):
            own = classes.animals_in(state.preferences.classes, classes.class_in_hand(state))
            animal = own.get(intent.member, player.animal)
            child = Player(player.id, intent.member, None, animal=animal, own_name=True)
            return draft.open(WaitingForCard(child if intent.member else player))
    raise Refusal("unknown-player")


def scanned(before: State, draft: Draft, code: str) -> None:
    state, top = draft.state, draft.state.modes[-1]
    if state.alertness != "awake":
        state.alertness, draft.event = "awake", Woken()
    elif isinstance(top, WaitingForCard):
        if top.tied_at is None:
            draft.swap(replace(top, tied_at=draft.now, cards_before=state.preferences.cards))
            child = top.player
            name = child.name if child.name != child.animal or child.own_name else ""
            _remember(draft, code, Card(child.animal, name, classes.class_in_hand(state)))
    elif state.in_menu:
        return
    elif state.place == "lobby":
        _join(draft, code)
    elif state.in_play:  # also just after the end, when a late tap may still count
        player = _holder(state, code, before.views[0].players)
        if player and not guards.is_too_soon(before, CardTapped(player.id), draft.now):
            draft.bottom.handle(draft, CardTapped(player.id))


def _join(draft: Draft, code: str) -> None:
    """A second tap does not leave."""
    state, shown = draft.state, lobby.current(draft.state)
    if not shown.setup.cards:
        shown = draft.bottom = replace(shown, setup=lobby.with_cards(state, shown.setup))
    players = shown.setup.players
    if _holder(state, code, players):
        return
    taken = {player.animal for player in players}
    card = _known_card(state, code)
    if card is None or not card.animal:
        taken |= {known.animal for known in state.preferences.cards.values()}
        # A child from the class list leaves the keys' animals to those who press them.
        card = Card(free_animal(taken, first=len(KEYS) if card else 0), card.name if card else "")
        _remember(draft, code, card)
    shown.handle(draft, AddAnimal(card.animal, card.name))


def _known_card(state: State, code: str) -> Card | None:
    if card := state.preferences.cards.get(code):
        return card
    if animal := codes.animal_in(code):
        return Card(animal)
    if codes.is_name(code):
        saved = (child.name for one in state.preferences.classes.values() for child in one.children)
        for name in (*number_namesakes(state.preferences.class_list), *saved):
            if codes.of_name(name) == code:
                return Card("", name)
    return None


def _holder(state: State, code: str, players: Sequence[Player]) -> Player | None:
    """The player, or the team, that the code stands for."""
    card = state.preferences.cards.get(code)
    animal = card.animal if card else codes.animal_in(code)
    name = (card and card.name) or animal

    def is_theirs(other: str) -> bool:
        return other == name if name else codes.of_name(other) == code

    # A member comes first, since a team may be called what one of the children is.
    for player in players:
        if any(map(is_theirs, player.members)):
            return player
    for player in players:
        if is_theirs(player.name) and not (card and player.members):
            return player
    # An animal's card or passport also stands for the child who has that animal's key.
    alone = (player for player in players if not player.members and not (card and card.name))
    return next((player for player in alone if player.animal == animal), None)


def _remember(draft: Draft, code: str, card: Card) -> None:
    now = draft.remember()
    cards = now.cards = {**now.cards, code: card}
    if len(cards) > MOST_CARDS:
        in_classes = {child.name for one in now.classes.values() for child in one.children}
        others = [
            code
            for code, card in cards.items()
            if card.class_id not in now.classes and card.name not in in_classes
        ]
        if code not in others and len(cards) - len(others) > MOST_CARDS:
            raise Refusal("too-many-cards")
        for oldest in others[:-MOST_CARDS]:
            del cards[oldest]
