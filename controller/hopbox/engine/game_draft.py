"""The game in play, while its host works out one input."""

from collections.abc import Mapping
from random import Random
from typing import Any, Generic, TypeVar

from hopbox.common.errors import Refusal
from hopbox.engine import company, own_lists, themes
from hopbox.engine.events import Winners
from hopbox.engine.messages import Request
from hopbox.engine.phases import InPhase, Phase, PhaseBegun, worked_out
from hopbox.engine.rules import Rules, Step
from hopbox.engine.saved import OwnList, Session
from hopbox.engine.scene import Countdown, Event, Place, Player, Standing
from hopbox.engine.state import State
from hopbox.people.animals import ANIMALS
from hopbox.people.groups import Group
from hopbox.themes.theme import Theme

G = TypeVar("G")
F = TypeVar("F")


class GameDraft(Generic[G, F]):
    """One game, copied out of the state. If the host refuses the input, the copy is dropped."""

    def __init__(self, state: State, session: Session, phases: Mapping[str, Phase]) -> None:
        self.rules: Rules[Any, G] = state.games[session.name].rules
        self.call_ended_at = state.call_ended_at
        self.game: G = session.game
        self.flow: F = session.flow
        self.keys = session.keys
        self.values = session.values
        self.company = session.company
        self.register = company.register_of(state)
        self.owed = session.owed
        self._state = state
        self.best = state.preferences.best
        self.settings = state.settings
        self.last_event = state.moment.event
        self.since_last_event = state.now - state.moment.at
        self.interrupted = session.interrupted  # by a restart, and play has not yet resumed
        self.now = state.now
        self.played = session.clock.read(state.now)
        # When the game should be over, by the clock of time played. 0 is no limit.
        self.deadline = 60.0 * int(session.values.get("minutes", 0))
        self.on_show = session.on_show.read(state.now)  # the time played, and the pauses
        self.preset = session.preset
        self.carried: Mapping[int, tuple[int, ...]] = {}  # in a voyage: each seat's stamps so far
        self.in_phase = session.phase
        self.held = session.held
        self.seed = session.seed
        self._phases = phases

        self.steps: list[Step] = []
        self.event: Event | None = None
        self.glance: Event | None = None  # is shown briefly, and cuts no call off
        self.request: Request | None = None
        self.sealed = False

    def do(self, step: Step) -> None:
        """Referee a step and add it to the record. Raises `Refusal`."""
        self.game = self.rules.apply(self.game, step)
        self.steps.append(step)

    @property
    def cards(self) -> bool:
        """Whether the children answer with cards."""
        return self.company.cards

    @property
    def group(self) -> Group:
        """The class, or the party's guests. Those who just walk up share one whose id is ""."""
        return self.register.group(self.company.group)

    @property
    def notes(self) -> Any:
        """A little JSON that this game keeps about this group. Assign to it; never change it."""
        return self.group.notes.get(self.rules.name, {})

    @notes.setter
    def notes(self, notes: Any) -> None:
        self.register.keep_notes(self.group.id, self.rules.name, notes)

    @property
    def language(self) -> str:
        return self._state.preferences.language

    def chosen_list(self, kind: str) -> str:
        """The id of the owner's list that this group plays, or "" for none."""
        return own_lists.chosen(self._state.preferences, kind, self.company.group)

    def own_list(self, key: str) -> OwnList | None:
        """It may have been deleted since it was chosen."""
        return self._state.preferences.lists.get(key)

    def children(self) -> list[Player]:
        """Everyone who is there, with crayons too. A team's members come one by one."""
        return company.one_by_one(self.company.on_paper or self.players(), self.register.groups)

    def birthday_child(self) -> Player | None:
        wanted = (self.group.birthday,)
        return next((c for c in self.children() if wanted[0] and c.children == wanted), None)

    @property
    def phase(self) -> str:
        return self.in_phase.name if self.in_phase else ""

    def enter(self, name: str, seconds: float | None = None) -> None:
        """Begin that phase, also if it is the present one, perhaps with another length."""
        self.in_phase = entered = InPhase(name, round(self.played, 3), 0.0) if name else None
        if entered is None:
            return
        self.event, self.held = PhaseBegun(name), False  # Its call is made, so nothing waits.
        if begin := self._phases[name].begin:
            begin(self)
        if self.in_phase is entered:  # `begin` may have gone straight on to another
            self.start_over(seconds)

    def start_over(self, seconds: float | None = None) -> None:
        """Give the present phase its whole time, from now."""
        if self.in_phase:
            seconds = seconds or worked_out(self._phases[self.phase].seconds, self)
            self.in_phase = InPhase(self.phase, round(self.played, 3), round(seconds, 3))

    def move_on(self) -> None:
        """End the present phase."""
        if (following := worked_out(self._phases[self.phase].then, self)) is not None:
            self.enter(following)

    def phase_ends(self) -> Countdown | None:
        """None while it waits for GO or for the voice."""
        if self.in_phase is None or worked_out((phase := self._phases[self.phase]).waits, self):
            return None
        ends = self.until_played(self.in_phase.began + self.in_phase.seconds, self.in_phase.seconds)
        if (after_call := worked_out(phase.after_call, self)) is None:
            return ends
        heard = self.after_the_call(after_call)
        return heard and max(ends, heard, key=lambda wait: wait.ends_at)

    def within(self, session: Session, phases: Mapping[str, Phase]) -> "GameDraft[Any, Any]":
        """The draft of a game that is played as a part of this one."""
        inner: GameDraft[Any, Any] = GameDraft(self._state, session, phases)
        inner.register, inner.best = self.register, self.best
        inner.call_ended_at = self.call_ended_at
        return inner

    def chance(self, *about: object) -> Random:
        """New in each game. Within one, the same `about` gives the same draws, after UNDO too."""
        return Random(f"{self.seed} {about}")

    @property
    def theme(self) -> Theme:
        return themes.find(self._state, themes.in_hand(self._state))

    @property
    def places(self) -> tuple[Place, ...]:
        return self._state.games[self.rules.name].places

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
        children = self.company.seats.get(seat, ())
        if len(children) != (len(who.members) or 1):  # Damage has cut the record short.
            children = ()
        return Player(seat, who.name, key, who.members, animal, who.own_name, children=children)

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
        if self.call_ended_at is None:
            return None
        return Countdown(self.call_ended_at + seconds, seconds)

    def until_played(self, played: float, seconds: float) -> Countdown:
        # Rounding keeps the end the same from one reading of the clock to the next.
        return Countdown(round(self.now + played - self.played, 4), seconds)
