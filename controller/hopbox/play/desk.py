"""A host's workspace for one input."""

from typing import Any, Generic, TypeVar

from hopbox.play.messages import Request
from hopbox.play.state import State
from hopbox.rules import GAMES
from hopbox.rules.base import Step
from hopbox.scene import Countdown, Event, Player

G = TypeVar("G")
F = TypeVar("F")


class Desk(Generic[G, F]):
    """One game, copied out of the state. If the host refuses the input, the copy is dropped."""

    def __init__(self, state: State, now: float) -> None:
        session = state.session
        assert session is not None
        self._rules = GAMES[session.name]
        self._call_ended_at = state.call_ended_at
        self.game: G = session.game
        self.flow: F = session.flow
        self.keys = session.keys
        self.values = session.values
        self.owed = session.owed
        self.best = state.preferences.best
        self.settings = state.settings
        self.last_event = state.moment.event
        self.now = now
        self.played = session.clock.read(now)

        self.steps: list[Step] = []
        self.event: Event | None = None
        self.request: Request | None = None
        self.sealed = False

    def do(self, step: Step) -> None:
        """Referee a step and add it to the record. Raises `Refusal`."""
        self.game = self._rules.apply(self.game, step)
        self.steps.append(step)

    def seal(self) -> None:
        """Put everything so far out of UNDO's reach."""
        self.sealed = True

    def player(self, seat: int, who: Any) -> Player:
        """How the room knows `who`, the rules' player in that seat."""
        key = next((key for key, holder in self.keys.items() if holder == seat), None)
        return Player(seat, who.name, key, getattr(who, "members", ()))

    def after_the_call(self, seconds: float) -> Countdown | None:
        if self._call_ended_at is None:
            return None
        return Countdown(self._call_ended_at + seconds, seconds)

    def until_played(self, played: float, seconds: float) -> Countdown:
        # Rounding keeps the end the same from one reading of the clock to the next.
        return Countdown(round(self.now + played - self.played, 4), seconds)
