"""A whole floor game on the real flow and its real calls, with a model of the children.

The model is assumed, not observed. Each child picks an island that they lack. One who is called to
the desk sets off after 1.5 s and runs for 2 to 4 s, and the desk takes a card every 1.5 s. On
paper, colouring a stamp takes 6 s. A child stands still unless the box is telling hoppers to move,
and also while colouring, waiting to be called to the desk, queueing, or in an airport with no move.
"""

from dataclasses import dataclass, field
from random import Random

from hopbox.engine import messages, react, view
from hopbox.engine.intents import Choose, Tap
from hopbox.engine.scene import Value
from hopbox.games import installed
from hopbox.games.island_hop.scene import Islands, Rolled
from hopbox.panel import routing
from hopbox.render import timing
from hopbox.render.speech import call
from hopbox.settings import Settings

STEP = 0.25
SETTING_OFF, RUNNING, AT_THE_DESK, COLOURING = 1.5, (2.0, 4.0), 1.5, 6.0
LONGEST = 3600.0


@dataclass
class Child:
    card: str
    island: int = 0
    wait: int = 0  # turns at the airport
    stamps: set[int] = field(default_factory=set)  # as the child knows them
    owed: int = 0  # the island that they will take to the desk
    runs: tuple[float, float] = (0.0, 0.0)  # from and until
    busy_until: float = 0.0
    still: float = 0.0


class Party:
    def __init__(
        self, key: str, children: int, seed: int, *, cards: bool, **options: Value
    ) -> None:
        self.chance, self.cards, self.now = Random(seed), cards, float(seed)
        self.children = [Child(f"card {number}") for number in range(children)]
        self.transcript: list[tuple[float, str]] = []
        self.stamps = self.flights = self.lost_stamps = 0
        self._desk_free_at, self._call_ends = 0.0, None
        self.state = react.start(
            Settings(),
            messages.Saved(),
            self.now,
            games=installed(),
            router=routing,
            boot="",
            languages=("en",),
        )
        self.scene = view.scene(self.state, self.now)
        self._give(messages.Press(key))
        for child in self.children if cards else ():
            self._give(messages.Scan(child.card))
        for name, value in options.items():
            self._give(Tap(name, self.scene.version, Choose(name, value)))
        self.now += 1
        self.began, self.transcript = self.now, []
        self._give(messages.Press("go"))

    def play(self) -> "Party":
        """To the end, with no key pressed."""
        while not self.state.is_over(self.state.session):
            if self.now - self.began > LONGEST:
                raise RuntimeError(f"The game is stuck at {self.scene.screen}")
            self._step()
        return self

    @property
    def seconds(self) -> float:
        return self.now - self.began

    @property
    def still(self) -> float:
        return sum(child.still for child in self.children) / len(self.children) / self.seconds

    @property
    def empty_passports(self) -> int:
        """Those who end with neither a stamp nor a postcard."""
        sent = {card.player.id for card in getattr(self.scene.moment.event, "postcards", ())}
        return sum(not (one.score or one.player.id in sent) for one in self.scene.standings)

    def _step(self) -> None:
        self.now += STEP
        if self._call_ends is not None and self._call_ends <= self.now:
            self._call_ends = None
            self._give(messages.CallEnded(self.scene.moment.id))
        if (due := react.due(self.state, self.now)) is not None and due <= self.now:
            self._give(messages.Tick())
        screen, moving = self.scene.screen, view.is_moving(self.state, self.now)
        for child in self.children if isinstance(screen, Islands) else ():
            self._go_to_the_desk(child, screen)
            held_up = child.owed or self.now < child.busy_until or (child.wait and not screen.move)
            running = child.runs[0] <= self.now < child.runs[1]
            child.still += STEP * (not running and bool(held_up or not moving))

    def _go_to_the_desk(self, child: Child, screen: Islands) -> None:
        if child.owed and child.owed == screen.asking and not child.busy_until:
            leaves = max(self.now, timing.reveal_at(self.scene)) + SETTING_OFF
            child.runs = (leaves, leaves + self.chance.uniform(*RUNNING))
            child.busy_until = child.runs[1]
        elif child.owed and 0 < child.busy_until <= self.now and self._desk_free_at <= self.now:
            self._desk_free_at = self.now + AT_THE_DESK
            self.lost_stamps += screen.asking != child.owed
            self._give(messages.Scan(child.card))
            child.owed, child.busy_until = 0, 0.0

    def _give(self, given: messages.Input) -> None:
        outcome = react.react(self.state, given, self.now)
        if outcome.request:
            face = messages.Face(self.chance.randint(1, 6), serial=False)
            outcome = react.react(outcome.state, face, self.now)
        before, self.state = self.scene.moment.id, outcome.state
        self.scene = view.scene(self.state, self.now)
        if self.scene.moment.id != before:
            said = call(self.scene)
            self._call_ends = self.now + said.seconds
            self.transcript = [line for line in self.transcript if line[0] <= self.now]
            self.transcript += [(self.now + line.at, line.text) for line in said.lines]
            if isinstance(event := self.scene.moment.event, Rolled):
                self._take_roll(event)

    def _take_roll(self, roll: Rolled) -> None:
        for child in self.children:
            if roll.outcome in ("airport", "freeze"):
                lacking = [island for island in range(1, 11) if island not in child.stamps]
                child.island = 0 if child.wait else self.chance.choice(lacking or [1])
            child.wait -= bool(child.wait and any(roll.advanced))
            if child.island in roll.pair and roll.outcome == "airport":
                child.wait = self.scene.screen.airport_turns
                self.flights += 1
            elif child.island in roll.pair and child.island not in child.stamps:
                child.stamps.add(child.island)
                self.stamps += 1
                if self.cards:
                    child.owed = child.island
                else:
                    child.busy_until = self.now + roll.seconds + COLOURING
