"""What every game's rules have in common."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct, to_builtins

from hopbox.common.errors import Refusal as Refusal
from hopbox.engine.results import ResultRow, Tally


class Seat(Struct, frozen=True):
    name: str
    left: bool = False
    members: tuple[str, ...] = ()  # the children in a team
    animal: str = ""
    own_name: bool = False  # it only looks like an animal's

    def result(self, score: int, *, won: bool) -> ResultRow:
        return ResultRow(
            self.name, score, won, members=self.members, animal=self.animal, own_name=self.own_name
        )


class Header(Struct, frozen=True):
    players: tuple[str, ...]
    teams: dict[str, tuple[str, ...]] = {}  # the children who play as one of those
    animals: dict[str, str] = {}  # by the players' names
    own_names: tuple[str, ...] = ()  # those that only look like an animal's


class Step(Struct, frozen=True, tag_field="do", omit_defaults=True):
    may_follow_the_end: ClassVar[bool] = False

    def written(self) -> dict[str, Any]:
        """Its line in the record. A step that only carries another gives that one's."""
        line: dict[str, Any] = to_builtins(self)
        return line


class Join(Step, frozen=True, tag="join"):
    player: str
    animal: str = ""
    own_name: bool = False


class Leave(Step, frozen=True, tag="leave"):
    player: str


class Rename(Step, frozen=True, tag="rename"):
    may_follow_the_end = True  # so that a certificate can be spelt right

    player: str
    name: str


class End(Step, frozen=True, tag="end"):
    """The game ends now, as it stands."""


class Team(Step, frozen=True, tag="team"):
    """These are now the children who play as that player."""

    may_follow_the_end = True

    player: str
    members: tuple[str, ...]


H = TypeVar("H", bound=Header)
G = TypeVar("G")
T = TypeVar("T")


class Rules(Struct, Generic[H, G], frozen=True):
    """A game is a reducer over its record: `start(header)`, then `apply` for each step."""

    name: str
    header: type[H]
    game: type[G]
    start: Callable[[H], G]
    steps: Mapping[type[Step], Callable[[G, Any], G]]
    report: Callable[[G], dict[str, Any]]  # what `hopbox replay --json` prints
    results: Callable[[G], tuple[ResultRow, ...]]
    is_over: Callable[[G], bool]
    seats: Callable[[G], Sequence[Seat]]  # the players in order of joining, with those who left
    tallies: Callable[[G], tuple[Tally, ...]] | None = None  # for a game that asks questions
    entries: Callable[[G], tuple[str, ...]] | None = None  # for one that holds other games

    def apply(self, game: G, step: Step) -> G:
        if self.is_over(game) and not step.may_follow_the_end:
            raise Refusal("game-over", "the game is already over; remove this step")
        if type(step) not in self.steps:
            raise Refusal("not-now", f"{self.name} has no such step")
        return self.steps[type(step)](game, step)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
