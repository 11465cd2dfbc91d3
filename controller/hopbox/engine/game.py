"""What a game's folder exports: enough for the home screen, and the way to the rest."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from msgspec import Struct

from hopbox.common.errors import HopboxError, Refusal
from hopbox.common.icons import Icon
from hopbox.common.parts import part
from hopbox.engine.rules import Rules
from hopbox.engine.scene import Option, Place, Player, Value
from hopbox.settings import Settings

Values = dict[str, Value]
T = TypeVar("T")

_imported = cache(import_module)  # A press asks for the rules some twenty times.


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
    for_parties: bool = False  # "Start a party", and GO on the home screen, open this one
    choices: dict[str, tuple[Value, ...]] = {}  # in place of its game's


class Company(Struct, frozen=True, omit_defaults=True):
    """What is known of those at a game, beside the names in its record."""

    group: str = ""  # the id of the class, or the party's guests, that they are from
    cards: bool = False  # someone has joined by card, or been given one
    crayons: bool = False  # they keep their own scores on paper, if the game allows it
    on_paper: tuple[Player, ...] = ()  # who they are then, since the game has no players
    seats: dict[int, tuple[str, ...]] = {}  # in a game: each seat's `Player.children`
    added: tuple[str, ...] = ()  # the children who were put on the group's list here
    star: str = ""  # the id of the child whose birthday the game has celebrated


class Setup(Struct, frozen=True):
    """What has been chosen for a game that has not begun."""

    preset: Preset
    values: Values  # the game's options
    players: tuple[Player, ...] = ()
    company: Company = Company()
    # For `Host.lobby`: what will be the draft's `notes` and `best`.
    notes: Any = {}
    best: dict[str, int] = {}

    @property
    def cards(self) -> bool:
        return self.company.cards

    @property
    def on_paper(self) -> tuple[Player, ...]:
        return self.company.on_paper


class Game(Struct, frozen=True, eq=False):
    name: str  # as in its records
    package: str  # the folder's `__name__`
    presets: tuple[Preset, ...]
    minutes: Callable[[Setup, Settings], int]  # how long it is likely to take
    choices: dict[str, tuple[Value, ...]] = {}  # each option's values, in menu order
    own_choices: dict[str, tuple[Value, ...]] = {}  # each player has their own; the usual first
    option_icons: dict[str, Icon] = {}  # their pictures in the menus
    with_cards: Values = {}  # the first options, once someone has joined by card
    for_one: Values = {}  # choices that give way to the first ones when a second player joins
    most_players: int = 6
    places: tuple[Place, ...] = ()  # the markers that it uses; by default all, as they are printed
    lists: str = ""  # the kind of owner's list that it plays, which some game's `lists.py` reads
    guide: Setup | None = None  # a guided first game, whose host is given `Begin(guided=True)`

    @property
    def rules(self) -> Rules[Any, Any]:
        rules: Rules[Any, Any] = _imported(f"{self.package}.rules").RULES
        return rules

    def part(self, name: str) -> ModuleType | None:
        """An optional file of the folder: `intents`, `columns`, `lists`, `pictures` or `print`."""
        return part(self.package, name)


class Games(Mapping[str, Game]):
    """By name, in the order of the home screen."""

    def __init__(self, games: Iterable[Game]) -> None:
        entries = ((preset, game) for game in games for preset in game.presets)
        self.presets = tuple(sorted(entries, key=lambda entry: entry[0].place))
        self._games = {game.name: game for _, game in self.presets}
        for_parties = [preset.name for preset, _ in self.presets if preset.for_parties]
        if len(for_parties) > 1:
            names = " and ".join(for_parties)
            raise HopboxError(f"{names} each have for_parties. Take it off all but one.")
        self.party = for_parties[0] if for_parties else self.presets[0][0].name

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


def check_choice(options: Iterable[Option], name: str, value: Value) -> None:
    choices = next((option.choices for option in options if option.name == name), ())
    # To Python, True is 1.
    if not any(type(choice) is type(value) and choice == value for choice in choices):
        raise Refusal("bad-value")


def next_choice(value: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(value) + 1) % len(choices)] if value in choices else choices[0]
