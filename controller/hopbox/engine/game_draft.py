"""The game in play, while its host works out one input."""

from typing import Any, Generic, TypeVar

from hopbox.engine import themes
from hopbox.engine.events import Winners
from hopbox.engine.messages import Request
from hopbox.engine.rules import Refusal, Rules, Step
from hopbox.engine.saved import Session
from hopbox.engine.scene import Countdown, Event, Player, Standing
from hopbox.engine.state import State
from hopbox.people.animals import ANIMALS
from hopbox.themes.theme import Theme

G = TypeVar("G")
F = TypeVar("F")


class GameDraft(Generic[G, F]):
    """One game, copied out of the state. If the host refuses the input, the copy is dropped."""

    def __init__(self, state: State, session: Session) -> None:
        self.rules: Rules[Any, G] = state.games[session.name].rules
        self._call_ended_at = state.call_ended_at
        self.game: G = session.game
        self.flow: F = session.flow
        self.keys = session.keys
        self.values = session.values
        self.owed = session.owed
        self._state = state
        self.best = state.preferences.best
        self.settings = state.settings
        self.last_event = state.moment.event
        self.since_last_event = state.now - state.moment.at
        self.interrupted = session.interrupted  # by a restart, and play has not yet resumed
        self.now = state.now
        self.played = session.clock.read(state.now)

        self.steps: list[Step] = []
        self.event: Event | None = None
        self.request: Request | None = None
        self.sealed = False

    def do(self, step: Step) -> None:
        """Referee a step and add it to the record. Raises `Refusal`."""
        self.game = self.rules.apply(self.game, step)
        self.steps.append(step)

    @property
    def reserved(self) -> set[str]:
        """The animals that belong to cards."""
        return {card.animal for card in self._state.preferences.cards.values()}

    @property
    def theme(self) -> Theme:
        return themes.find(self._state, themes.in_hand(self._state))

    def seal(self) -> None:
        """Put everything so far out of UNDO's reach."""
        self.sealed = True

    def player(self, seat: int) -> Player:
        """How the room knows the player in that seat."""
        seats = self.rules.seats(self.game)
        if not 0 <= seat < len(seats):
            raise Refusal("unknown-player")
        key = next((key for key, holder in self.keys.items() if holder == seat), None)
        who = seats[seat]
        animal = who.animal or (ANIMALS[key - 1] if key else "")
        return Player(seat, who.name, key, who.members, animal, who.own_name)

    def players(self) -> list[Player]:
        seats = enumerate(self.rules.seats(self.game))
        return [self.player(seat) for seat, who in seats if not who.left]

    def standings(self) -> tuple[Standing, ...]:
        rows = zip(self.players(), self.rules.results(self.game), strict=True)
        return tuple(Standing(player, row.score, row.stamps or row.scores) for player, row in rows)

    def winners(self) -> Winners:
        rows = list(zip(self.players(), self.rules.results(self.game), strict=True))
        best_first = sorted(rows, key=lambda pair: (-pair[1].won, -pair[1].score))
        return Winners(
            self.rules.name,
            tuple(player for player, row in rows if row.won),
            tuple(Standing(player, row.score) for player, row in best_first),
        )

    def after_the_call(self, seconds: float) -> Countdown | None:
        if self._call_ended_at is None:
            return None
        return Countdown(self._call_ended_at + seconds, seconds)

    def until_played(self, played: float, seconds: float) -> Countdown:
        # Rounding keeps the end the same from one reading of the clock to the next.
        return Countdown(round(self.now + played - self.played, 4), seconds)
