"""What a game's folder exports: enough for the home screen, and the way to the rest."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from hopbox.common.parts import part
from hopbox.rules.base import Refusal, Rules
from hopbox.scene import Icon, Player, Value
from hopbox.settings import Settings

if TYPE_CHECKING:
    from hopbox.play.host import Host

Values = dict[str, Value]


class Preset(Struct, frozen=True):
    """An entry on the home screen."""

    name: str
    icon: Icon
    values: Values = {}  # each option as it is at first
    place: int = 100  # lower comes first; the first six are on keys 1 to 6
    # What to expect until someone joins, for the likely minutes and "how to play".
    usual_players: int = 4
    usually_on_paper: bool = False
    takes_classes: bool = False  # a class list that arrives at the home screen opens this one
    for_parties: bool = False  # "Start a party" plays this one


class Setup(Struct, frozen=True):
    """What has been chosen for a game that has not begun."""

    preset: Preset
    values: Values
    players: tuple[Player, ...] = ()

    @property
    def cards(self) -> bool:
        return uses_cards(self.values)


def uses_cards(values: Values) -> bool:
    """Whether someone has joined at the passport desk."""
    return bool(values.get("cards"))


class Game(Struct, frozen=True, eq=False):
    name: str  # as in its records
    package: str  # the folder's `__name__`
    presets: tuple[Preset, ...]
    minutes: Callable[[Setup, Settings], int]  # how long it is likely to take
    choices: dict[str, tuple[Value, ...]] = {}  # each option's values, in menu order
    own_choices: dict[str, tuple[Value, ...]] = {}  # each player has their own; the usual first
    with_cards: Values = {}  # the first options, once someone has joined by card
    for_one: Values = {}  # choices that give way to the first ones when a second player joins
    most_players: int = 6
    guide: Setup | None = None  # a guided first game, whose host is given `Begin(guided=True)`

    @property
    def rules(self) -> Rules[Any, Any]:
        rules: Rules[Any, Any] = import_module(f"{self.package}.rules").RULES
        return rules

    @property
    def host(self) -> "Host[Any, Any]":
        host: Host[Any, Any] = import_module(f"{self.package}.host").HOST
        return host

    def part(self, name: str) -> ModuleType | None:
        """An optional file of the folder: `intents`, `columns`, `pictures` or `print`."""
        return part(self.package, name)


class Games(Mapping[str, Game]):
    """By name, in the order of the home screen."""

    def __init__(self, games: Iterable[Game]) -> None:
        entries = ((preset, game) for game in games for preset in game.presets)
        self.presets = tuple(sorted(entries, key=lambda entry: entry[0].place))
        self._games = {game.name: game for _, game in self.presets}

    def __getitem__(self, name: str) -> Game:
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def find_preset(self, name: str) -> tuple[Preset, Game]:
        for preset, game in self.presets:
            if preset.name == name:
                return preset, game
        raise Refusal("bad-value")
