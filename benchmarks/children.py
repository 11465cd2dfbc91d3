"""A model of the children in a floor game, who see only the scene. It is assumed, not observed.

In Island Hop each child picks an island that they lack. Where places have signs, a child who knows
goes to a right one, and the others to any. One who has earned a stamp sets off for the desk after
1.5 s and runs for 2 to 4 s, and the desk takes a card every 1.5 s. On paper, colouring a stamp
takes 6 s. A child stands still unless the box is telling them to move, and also while colouring,
waiting to be called to the desk, queueing, or in an airport with no move.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from hopbox.engine.scene import Scene
from hopbox.floor.scene import Cue
from hopbox.games.island_hop.scene import Islands, Rolled
from hopbox.render import timing

STEP = 0.25
SETTING_OFF, RUNNING, AT_THE_DESK, COLOURING = 1.5, (2.0, 4.0), 1.5, 6.0


@dataclass
class Child:
    name: str
    knows: bool
    island: int = 0
    wait: int = 0  # turns at the airport
    stamps: set[int] = field(default_factory=set)  # in this game, as the child knows them
    owed: int = 0  # the island that they will take to the desk
    runs: tuple[float, float] = (0.0, 0.0)  # from and until
    busy_until: float = 0.0
    still: float = 0.0


class Room:
    def __init__(self, children: list[Child], seed: int, tap: Callable[[Child], None] | None):
        """`tap` holds a child's card to the reader. With None, they have crayons."""
        self.children, self._chance, self._tap = children, Random(seed), tap
        self.seconds = 0.0  # but for a drink break and the calm-down
        self.stamps = self.flights = self.late_at_the_desk = 0
        self._desk_free_at = 0.0
        self._game: str | None = None
        self._moment = self._opening = 0
        self._signed: list[int] = []

    @property
    def still(self) -> float:
        return sum(child.still for child in self.children) / len(self.children) / self.seconds

    def step(self, scene: Scene, moving: bool, now: float) -> None:
        """Live through the next `STEP` seconds."""
        screen = scene.screen
        if scene.game != self._game:
            self._game, self._opening, self._signed = scene.game, 0, []
            for child in self.children:
                child.stamps, child.wait = set(), 0
        if scene.moment.id != self._moment:
            self._moment = scene.moment.id
            if isinstance(screen, Islands) and isinstance(scene.moment.event, Rolled):
                self._take_roll(scene.moment.event, screen, now)
            elif isinstance(screen, Cue):
                self._take_cue(screen, scene, now)
        resting = isinstance(screen, Cue) and screen.mood == "calm"
        self.seconds += STEP * (not resting)
        for child in self.children:
            self._go_to_the_desk(child, scene, now)
            grounded = child.wait and isinstance(screen, Islands) and not screen.move
            held_up = child.owed or now < child.busy_until or grounded
            running = child.runs[0] <= now < child.runs[1]
            child.still += STEP * (not running and not resting and bool(held_up or not moving))

    def _go_to_the_desk(self, child: Child, scene: Scene, now: float) -> None:
        if not child.owed or not self._tap:
            return
        screen = scene.screen
        called = (
            (screen.asking,) if isinstance(screen, Islands) else getattr(screen, "stamping", ())
        )
        if child.owed in called and not child.busy_until:
            leaves = max(now, timing.reveal_at(scene)) + SETTING_OFF
            child.runs = (leaves, leaves + self._chance.uniform(*RUNNING))
            child.busy_until = child.runs[1]
        elif 0 < child.busy_until <= now and self._desk_free_at <= now:
            self._desk_free_at = now + AT_THE_DESK
            self.late_at_the_desk += child.owed not in called
            self._tap(child)
            child.owed, child.busy_until = 0, 0.0
        elif not child.busy_until and not isinstance(screen, Islands):
            child.owed = 0  # the game ended before their island was called

    def _earn(self, child: Child, island: int, at: float) -> None:
        child.stamps.add(island)
        self.stamps += 1
        if self._tap:
            child.owed = island
        else:
            child.busy_until = at + COLOURING

    def _take_cue(self, cue: Cue, scene: Scene, now: float) -> None:
        if cue.stamping and cue.opening != self._opening:
            self._opening = cue.opening
            for child in self.children:
                # One who is still on the way to the desk has missed this round.
                places = (
                    cue.stamping if child.knows and self._signed else self._signed or scene.ring
                )
                if (island := self._chance.choice(places)) in cue.stamping and not child.owed:
                    self._earn(child, island, now)
            self._signed = []
        elif cue.signs and cue.mood != "joy":
            self._signed = sorted({*self._signed, *(n for s in cue.signs for n in s.markers)})

    def _take_roll(self, roll: Rolled, screen: Islands, now: float) -> None:
        for child in self.children:
            if roll.outcome in ("airport", "freeze"):
                lacking = [island for island in range(1, 11) if island not in child.stamps]
                child.island = 0 if child.wait else self._chance.choice(lacking or [1])
            child.wait -= bool(child.wait and any(roll.advanced))
            if child.island in roll.pair and roll.outcome == "airport":
                child.wait = screen.airport_turns
                self.flights += 1
            elif child.island in roll.pair and child.island not in child.stamps:
                self._earn(child, child.island, now + roll.seconds)
